// Says when the visitor is far enough down for the way back to be shown.
const mark = () => document.documentElement.toggleAttribute("data-scrolled", scrollY > innerHeight / 2);
addEventListener("scroll", mark, { passive: true });
mark();
