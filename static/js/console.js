// The behaviour that every console document has.
import "./ui/copy.js";
import "./ui/dialog.js";
import "./ui/lazy-part.js";
import "./ui/live-region.js";
import "./ui/menu.js";
import "./ui/submit.js";
import "./ui/toast.js";
import "./ui/unsaved.js";
import "./form/area-field.js";
import "./form/color-field.js";
import "./form/duration-field.js";
import "./form/expression-field.js";
import "./form/image-field.js";
import "./form/link-field.js";
import "./form/list-field.js";
import "./form/locale-picker.js";
import "./form/money-field.js";
import "./form/rich-text.js";
import "./form/slug-field.js";

// A tab that was drawn for someone else must not keep their connection.
if (document.body.dataset.user !== "0") new BroadcastChannel("waggle.user").postMessage(document.body.dataset.user);
