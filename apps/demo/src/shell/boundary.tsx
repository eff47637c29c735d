import { Component, type ReactNode } from "react";
import { FailureNotice } from "../ui/failure.js";

/** Keeps the rest of the page working when a view cannot be loaded or drawn. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error ? <FailureNotice failure={this.state.error} /> : this.props.children;
  }
}
