// <answer-form> plays its task with what was filled in, and puts its thank-you in the form's place.
import { define, find } from "../ui/dom.js";
import { playForm, waiting } from "../visit/play.js";

define("answer-form", (block) => {
  const form = find(block, "form", HTMLFormElement);
  const thanks = find(block, ".thanks", HTMLElement);
  const { begin, end } = waiting(form);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    playForm(form.dataset.task ?? "", form, {
      begin,
      thanks: true,
      async end(face) {
        await end(face);
        if (!face) return;
        form.hidden = true;
        thanks.hidden = false;
        thanks.focus();
      },
    });
  });
});
