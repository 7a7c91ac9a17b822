// Small tools for drawing. Strings only ever become text nodes, so no name or message is markup.
"use strict";

const $ = (id) => document.getElementById(id);
const reveal = (id, visible) => ($(id).hidden = !visible);
const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

const chips = (amount) => amount.toLocaleString("en");
/** "big_blind" is "Big blind". It also gives words to a value that the API adds later. */
const inWords = (term) => term[0].toUpperCase() + term.slice(1).replaceAll("_", " ");

/** Only if it is new, or a screen reader would read it out again. */
function say(id, text) {
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
}

/** Keeps the children that are the same, so that a redraw costs no click, focus or animation. */
function fill(id, children) {
  const old = [...$(id).children];
  children.forEach((child, index) => {
    if (!old[index]) $(id).append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  });
  old.slice(children.length).forEach((child) => child.remove());
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

const line = (text) => element("p", "", text);
const button = (text, className, onclick) =>
  Object.assign(element("button", className, text), { onclick });

/** The fields in a form or a part of one, typed as the API wants them. An empty number is null. */
function valuesOf(form) {
  const valueOf = ({ type, value, checked }) => {
    if (type === "checkbox") return checked;
    if (type === "number") return value ? Number(value) : null;
    return value;
  };
  const fields = [...form.querySelectorAll("[name]:enabled:not([type=radio]:not(:checked))")];
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

function setValues(form, values) {
  for (const field of form.querySelectorAll("[name]")) {
    field[field.type === "checkbox" ? "checked" : "value"] = values[field.name] ?? "";
  }
}

/** Runs a task and shows why it failed. Meanwhile `busy`, if given, takes no second click. */
async function attempt(task, busy = null) {
  say("error", "");
  // An open dialog covers everything that is not in it.
  (document.querySelector("dialog[open]") ?? document.body).append($("alerts"));
  if (busy) busy.inert = true;
  try {
    await task();
  } catch (error) {
    say("error", inPlainWords(error));
  }
  if (busy) busy.inert = false;
}

/** The API names fields as a program knows them. A person knows them by their labels. */
function inPlainWords({ message, errors }) {
  const labelled = ([name, [fault]]) => `${labelOf(name)}: ${fault}`;
  const faults = Object.entries(errors ?? {}).map(labelled);
  return (faults.join(" ") || message).replace(/`(\w+)`/g, (_, name) => `“${labelOf(name)}”`);
}

function labelOf(name) {
  const label = document.querySelector(`label:has([name="${CSS.escape(name)}"])`);
  const words = [...(label?.childNodes ?? [])].filter((node) => node instanceof Text);
  return words.map((node) => node.data).join("").trim() || inWords(name);
}

/** The dialog stays open, with what was typed, until `send` has gone through. */
function onSave(dialog, send) {
  dialog.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => send(valuesOf(dialog)).then(() => dialog.close()), event.target);
  };
}

$("error").onclick = () => say("error", "");
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclose = () => {
    say("error", "");
    document.body.append($("alerts"));
  };
}
