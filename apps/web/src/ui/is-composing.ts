/** Safari reports the Enter that confirms a composition with this code, after `isComposing` has ended. */
const IME_KEY_CODE = 229;

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}
