import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./state/translation.ts";
import { render } from "preact";
import { App } from "./app.tsx";
import { afterDrawing } from "./state/changes.ts";
import { loadLanguage } from "./state/language.ts";
import { recoverPlayers } from "./state/players.ts";

loadLanguage().then(() => render(<App />, document.body));
afterDrawing(recoverPlayers);

// Absent on a LAN address, where the page simply has no offline mode.
addEventListener("load", () => navigator.serviceWorker?.register("/sw.js"));
