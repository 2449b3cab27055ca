// Modules run in order, so by now the page's own has filled in its forms and is listening to them.

document.querySelector("main")?.classList.remove("loading");
