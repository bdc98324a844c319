// A visitor who has not played yet is nobody. This makes them a guest, who can have a link of their own.
import { on } from "../ui/dom.js";
import { showSetback } from "../visit/dialog.js";
import { refresh, request } from "../visit/visit.js";

on(document, "click", "[data-join]", async () => {
  const answer = await request("join", { method: "POST" }).catch(() => null);
  if (answer?.ok) return refresh();
  const { code = "offline", detail } = (await answer?.json().catch(() => null)) ?? {};
  showSetback(code, detail);
});
