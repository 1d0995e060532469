const slides = [...document.querySelectorAll("section")];
const chooser = document.getElementById("chooser");
const previous = document.getElementById("previous");
const next = document.getElementById("next");

// The address holds the place, so that Back, Reload and a bookmark all work.
function showAddress() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const current = target?.closest("section") ?? slides[0];
  slides.forEach(slide => slide.hidden = slide !== current);
  chooser.value = current.id;
  previous.disabled = current === slides[0];
  next.disabled = current === slides.at(-1);
  if (target && target !== current) {
    target.scrollIntoView();
  } else {
    scrollTo(0, 0);
  }
}

function go(index) {
  if (slides[index]) {
    location.hash = slides[index].id;
    showAddress();
  }
}

previous.addEventListener("click", () => go(chooser.selectedIndex - 1));
next.addEventListener("click", () => go(chooser.selectedIndex + 1));
chooser.addEventListener("change", () => go(chooser.selectedIndex));
addEventListener("hashchange", showAddress);
addEventListener("keydown", event => {
  const stride = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (stride && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    go(chooser.selectedIndex + stride);
  }
});
showAddress();
