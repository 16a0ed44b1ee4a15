// The router asks for its scripts in the page's head. On a slow line they would share it with the style sheet and the
// first photo, and hold both back by seconds. So the page is sent with them asleep, and a few lines wake them.

/** Each pair is of one length, so that the page is changed where it lies. */
const RENAMED = [
  ['<link rel="modulepreload"', '<link rel="module-asleep"'],
  [' type="module" async=""', ' type="asleep" async=""'],
] as const;

/** A photo that hangs holds the scripts back no longer than this. */
const LONGEST_WAIT = 3000;

/**
 * It runs once the styles have come, and is written for any browser. One too old for the scripts
 * (SCRIPTED_BROWSERS in vite.old-browsers.ts) never fetches them, and is shown what a browser without scripts is.
 */
export const WAKE_SCRIPTS = `(function () {
  function each(selector, act) { [].forEach.call(document.querySelectorAll(selector), act) }
  function wake() {
    document.documentElement.setAttribute('data-awake', '');
    each('link[rel=module-asleep]', function (link) { link.rel = 'modulepreload' });
    each('script[type=asleep]', function (asleep) {
      var script = document.createElement('script');
      script.type = asleep.type = 'module';
      script.text = asleep.text;
      document.head.append(script)
    })
  }
  if (!([].findLast && window.TextEncoderStream && HTMLFormElement.prototype.requestSubmit))
    return each('noscript', function (plain) { plain.outerHTML = plain.textContent });
  var photo = document.querySelector('img[fetchpriority=high]');
  if (!photo || photo.complete) return wake();
  photo.onload = photo.onerror = wake;
  addEventListener('pointerdown', wake, { once: true });
  setTimeout(wake, ${LONGEST_WAIT})
})()`.replace(/\n */g, '');

/** Changes `html` itself. A user's text cannot match, since its quotation marks are escaped. */
export function putScriptsToSleep(html: Buffer): Buffer {
  for (const [awake, asleep] of RENAMED)
    for (let at = html.indexOf(awake); at >= 0; at = html.indexOf(awake, at + 1)) html.write(asleep, at);
  return html;
}
