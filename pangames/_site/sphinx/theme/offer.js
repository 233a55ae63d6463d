// Runs just after the offers of other languages, so that the page is never painted without the one
// for this reader. js/page/languages.js takes it away.
(() => {
  const offers = [...document.querySelectorAll("[data-offered-to]")];
  const offer = navigator.languages
    .map((tag) => offers.find((each) => each.matches(`[data-offered-to~="${tag.split("-")[0]}"]`)))
    .find(Boolean);
  if (offer?.firstChild && !document.documentElement.dataset.noOffer) offer.hidden = false;
})();
