import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import { startStore } from "./state/store.js";
import "./styles/index.css";

startStore().then(() => createRoot(document.getElementById("root") as HTMLElement).render(<App />));
