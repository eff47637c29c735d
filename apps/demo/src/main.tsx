import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";
import "./styles/index.css";

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
