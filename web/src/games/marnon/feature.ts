// What a war adds to the screens outside its board.
import type { Feature } from "../../shell/features";
import { HonoursButton } from "./divisions/HonoursButton";

export default { StudyButtons: HonoursButton, EndButtons: HonoursButton } satisfies Feature;
