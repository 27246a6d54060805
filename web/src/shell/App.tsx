import { features } from "./features";
import { route } from "./router";

export function App() {
  const { name, path, data } = route.value;
  const Screen = features.find((feature) => feature.routes?.[name])?.routes?.[name];
  return Screen ? <Screen path={path} data={data} /> : null;
}
