// A double click, or a held or bounced key, is one activation. A turn redraws the screen, so the second would land on
// a control that the player has not yet seen. Moving the pointer, or pressing any other key, makes the next one count.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_PRESS_MS = 400;
const SAME_PLACE_PX = 12;

/** Controls that are meant to be pressed again and again, such as a zoom, lie within `data-repeats`. */
const GUARDED = ":is(button, a, summary):not([data-repeats] *)";
const GUARDED_FROM_ENTER = `${GUARDED}, input, textarea[enterkeyhint]`;

/** Listens ahead of every control on the page. */
export function guardAgainstRepeats() {
  guardPointer();
  guardKeys();
}

function guardPointer() {
  /** @type {PointerEvent | null} */
  let lastPress = null;
  let isSecondTap = false;
  let clickedAt = -Infinity;

  intercept("pointerdown", (press) => {
    const control = controlOf(press, GUARDED);
    const isSecond = lastPress !== null && follows(press, lastPress);
    // Not every touch screen counts its taps in a click's `detail`.
    isSecondTap = isSecond && press.pointerType === "touch";
    if (!isSecond) lastPress = press;
    // The speak button acts on the press, before there is a click to count.
    else if (control && lastPress && control !== controlOf(lastPress, GUARDED)) press.stopImmediatePropagation();
  });

  intercept("click", (click) => {
    if (click.detail === 0) return;
    const isSecond = (click.detail > 1 || isSecondTap) && click.timeStamp - clickedAt < DOUBLE_CLICK_MS;
    if (!isSecond) clickedAt = click.timeStamp;
    else if (controlOf(click, GUARDED)) swallow(click);
  });
}

function guardKeys() {
  /** @type {KeyboardEvent | null} */
  let lastPress = null;
  let swallowsRelease = false;

  intercept("keydown", (press) => {
    const isSecond = press.key === lastPress?.key && press.timeStamp - lastPress.timeStamp < DOUBLE_PRESS_MS;
    const isGuarded =
      (press.key === "Enter" && controlOf(press, GUARDED_FROM_ENTER)) ||
      (press.key === " " && controlOf(press, GUARDED));
    if (!press.repeat) swallowsRelease = Boolean(isGuarded) && isSecond;
    if (isGuarded && (press.repeat || isSecond)) swallow(press);
    else lastPress = isComposing(press) ? null : press;
  });

  // Space presses a button as it comes up.
  intercept("keyup", (release) => {
    if (swallowsRelease && release.key === " ") swallow(release);
  });

  intercept("input", () => (lastPress = null));
  intercept("pointerdown", () => (lastPress = null));
}

/**
 * The Enter that confirms an input method's word is often followed at once by the one that sends it.
 * @param {KeyboardEvent} press
 */
const isComposing = (press) => press.isComposing || press.keyCode === 229;

/** @type {(press: PointerEvent, earlier: PointerEvent) => boolean} */
const follows = (press, earlier) =>
  press.timeStamp - earlier.timeStamp < DOUBLE_PRESS_MS &&
  Math.hypot(press.clientX - earlier.clientX, press.clientY - earlier.clientY) < SAME_PLACE_PX;

/** @type {(event: Event, selector: string) => Element | null} */
const controlOf = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
