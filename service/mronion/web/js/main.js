// Starts the page: fetches the catalogue, opens the link, and draws on every change.

import { beginDrawing, retry, send } from "./core/answers.js";
import { catalogue } from "./core/catalogue.js";
import { draw, h } from "./core/dom.js";
import { onChange, openLink, state, ui, update } from "./core/store.js";
import { Faults } from "./parts/faults.js";
import { keyPrompt } from "./parts/key.js";
import { sharing } from "./parts/share.js";
import { footer, masthead } from "./parts/shell.js";
import { bettingView } from "./views/betting.js";
import { handView } from "./views/hand.js";
import { rulesView } from "./views/rules.js";
import { showdownView } from "./views/showdown.js";

const VIEWS = {
  hand: { title: "My hand", view: handView, sign: "M9 3h11v16H9zM9 6 3 8l4 14 7-2.5" },
  showdown: { title: "Showdown", view: showdownView, sign: "m3 6 5 5 4-7 4 7 5-5-2 13H5z" },
  betting: {
    title: "Betting",
    view: bettingView,
    sign: "M4 7a8 3 0 1 0 16 0A8 3 0 1 0 4 7v10a8 3 0 0 0 16 0V7M4 12a8 3 0 0 0 16 0",
  },
  rules: {
    title: "Rules",
    view: rulesView,
    sign: "M12 6q-4-3-9-1v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  },
};

let startProblem;

async function start() {
  const { value, problem } = await send("rules");
  startProblem = problem;
  if (problem) return update();
  Object.assign(catalogue, value);
  // Not "hashchange": it comes late, and a redraw meanwhile would save over the new link.
  addEventListener("popstate", openLink);
  openLink();
}

function page() {
  const { title, view } = VIEWS[state.view];
  document.title = `${title} · Cripple Mr Onion`;
  return [
    masthead(VIEWS),
    h(
      "main",
      ui.needsKey ? keyPrompt(startProblem ? start : retry) : new Faults(startProblem).rest(start),
      ui.linkFault && brokenLink(),
      ui.opened && [
        ui.sharing && sharing(),
        h(`div.view.${state.view}-view`, { key: title }, view()),
      ],
    ),
    ui.opened && footer((state.view === "betting" && state.round?.rules) || state.rules),
  ];
}

const brokenLink = () =>
  h(
    "section.panel.notice",
    { role: "alert" },
    h("h2", "This link will not open"),
    h("p", ui.linkFault),
    h("a", { href: "./" }, "Start afresh"),
  );

onChange(() => {
  beginDrawing();
  draw(document.getElementById("page"), page());
});
start();
