// The behaviour that every console document has.
import "./ui/copy.js";
import "./ui/dialog.js";
import "./ui/live-region.js";
import "./ui/menu.js";
import "./ui/submit.js";
import "./ui/toast.js";
