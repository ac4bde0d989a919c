// Starts a page, or says why it cannot. The server puts this inside each page, so it cannot fail to
// load by itself. It keeps to what phones too old for the pages can read.

(() => {
  const RETRY_MS = 2000;
  const PATIENCE_MS = 20000;
  /** @type {Record<string, Record<string, string>>} */
  const words = JSON.parse(/** @type {HTMLElement} */ (document.currentScript).dataset.words || "");
  let failed = false;

  function language() {
    const handed = /language=(cs|en)/.exec(location.hash);
    let chosen = handed && handed[1];
    try {
      chosen = chosen || localStorage.getItem("language");
    } catch (error) {
      void error; // storage is switched off
    }
    return (chosen ? chosen === "cs" : /^(cs|sk)/.test(navigator.language)) ? "cs" : "en";
  }

  /** @param {() => void} then */
  function whenParsed(then) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", then);
    else then();
  }

  /** Styled here, since the style sheets may be what is missing. @param {string} name */
  function say(name) {
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.textContent = words[language()][name];
    message.style.cssText = "margin: auto; padding: 24px; font: 20px/1.4 sans-serif; text-align: center";
    document.documentElement.lang = language();
    document.body.textContent = "";
    document.body.appendChild(message);
  }

  // Only once the laptop answers: the browser's own error page would try no more.
  function retry() {
    const again = () => setTimeout(retry, RETRY_MS);
    fetch("risa.svg", { cache: "no-store" }).then(() => location.reload(), again);
  }

  function fail() {
    if (failed) return;
    failed = true;
    whenParsed(() => say("failed"));
    setTimeout(retry, RETRY_MS);
  }

  function start() {
    const script = document.createElement("script");
    const stalled = setTimeout(fail, PATIENCE_MS);
    script.type = "module";
    script.src = document.body.dataset.script || "";
    script.addEventListener("load", () => clearTimeout(stalled));
    if (!failed) document.head.appendChild(script);
  }

  if (!window.HTMLDialogElement) {
    whenParsed(() => say("too_old"));
    return;
  }
  const needed = "script, link[rel=stylesheet]";
  addEventListener("error", ({ target }) => target instanceof Element && target.matches(needed) && fail(), true);
  whenParsed(start);
})();
