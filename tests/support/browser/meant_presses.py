"""Keeps the guard against stray taps (``js/ui/stray-taps.js``) from ignoring a test's press.

A reader scrolls by wheel or finger, which tells the guard that the next press is meant.
A driver scrolls by script, often to the very spot of its last press. If the widget changes just
then, the guard holds the control, after the driver has found it ready and before it presses.

So this script turns the wheel, by nothing, at each single press. The second half of a double click
and a key that is held down are still the guard's to judge.
"""

MEANT_PRESSES = """{
  const mean = ({ target }) => target.dispatchEvent(new WheelEvent("wheel"));
  window.addEventListener("click", (event) => event.detail === 1 && mean(event), true);
  window.addEventListener("keydown", (event) => event.repeat || mean(event), true);
}"""
