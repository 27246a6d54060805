// Shows the screen that the address names.
import { useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { explain } from "../engine/wasm";
import { LessonScreen } from "../screens/LessonScreen";
import { ReplayScreen, SavedGameScreen } from "../screens/LocalScreens";
import { Lost } from "../screens/Lost";
import { ScenarioScreen } from "../screens/start/ScenarioScreen";
import { StartScreen } from "../screens/start/StartScreen";
import { Notices } from "../ui/Notices";
import { features, type RouteProps } from "./features";
import { type Route, route } from "./router";
import { applyTheme } from "./settings";

const SCREENS: Record<string, ComponentType<RouteProps>> = {
  "": StartScreen,
  scenario: ScenarioScreen,
  game: SavedGameScreen,
  replay: ReplayScreen,
  lesson: LessonScreen,
};

/** No page is loaded when the screen changes, so a screen reader must be led to the new heading. */
function focusHeading(): void {
  const heading = document.querySelector("h1");
  if (!heading || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

function Screen({ name, path, data }: Route) {
  const [error] = useErrorBoundary(console.error);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useEffect(focusHeading, []);
  if (error) return <Lost title="This cannot be shown">{explain(error)}</Lost>;
  const routes = [SCREENS, ...features.map((feature) => feature.routes ?? {})];
  const Found = routes.find((each) => Object.hasOwn(each, name))?.[name];
  if (!Found) return <Lost title="No such page">Nothing has this address.</Lost>;
  return <Found path={path} data={data} />;
}

export function App() {
  useSignalEffect(applyTheme);
  return (
    <>
      <Screen key={route.value.visit} {...route.value} />
      <Notices />
    </>
  );
}
