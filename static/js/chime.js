// The sound and the vibration, each off until it is ticked on this device.

import { recall, remember } from "./device.js";

const NOTES = [660, 880]; // Hz
let audio;

// Browsers let a page start its sound only during a gesture. It can then play at any time.
function wake() {
  if (!recall("sound") || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

function play() {
  NOTES.forEach((pitch, place) => {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + place * 0.16];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

const vibrate = () => navigator.vibrate?.([150, 80, 150]);

// Whether it was heard or felt. A sound that cannot play now is dropped, or it would come at the next tap.
export function chime() {
  const sounds = recall("sound") && audio?.state === "running";
  if (sounds) play();
  return Boolean(recall("vibration") && vibrate()) || Boolean(sounds);
}

function showChoices() {
  for (const box of document.querySelectorAll("[data-alert]")) box.checked = Boolean(recall(box.dataset.alert));
}

document.body.addEventListener("change", ({ target }) => {
  const { alert } = target.dataset;
  if (!alert) return;
  remember(alert, target.checked);
  wake();
  if (target.checked && alert === "sound" && audio) play();
  if (target.checked && alert === "vibration") vibrate();
});

if (document.getElementById("awaited")) {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  document.body.addEventListener("redrawn", showChoices);
  showChoices();
  wake(); // some browsers count the tap that led here
}
