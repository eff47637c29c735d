import type { ReactNode } from "react";

export function Notice({
  kind,
  children,
}: {
  kind: "error" | "warning" | "note";
  children: ReactNode;
}): ReactNode {
  return (
    <div className={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      {children}
    </div>
  );
}
