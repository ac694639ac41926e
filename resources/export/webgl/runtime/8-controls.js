
// The figure's controls, and the orbit. None of them takes the scrolling of a page round it.
/** @type {(id: string) => HTMLInputElement} */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(yaw: number, pitch: number, zoom: number) => void} */
function orbit(yaw, pitch, zoom)
{
    const {camera} = demo;
    const arm = minus(camera.eye, camera.target);
    const distance = Math.hypot(...arm);
    const round = Math.atan2(arm[0], arm[2]) + yaw;
    const up = Math.min(Math.max(Math.asin(arm[1] / distance) + pitch, -1.56), 1.56);
    const towards = [Math.cos(up) * Math.sin(round), Math.sin(up), Math.cos(up) * Math.cos(round)];
    camera.eye = minus(camera.target, times(towards, -Math.min(Math.max(distance * zoom, 1e-2), 1e6)));
}

/** @type {(canvas: HTMLCanvasElement, changed: () => void) => void} */
function followInput(canvas, changed)
{
    /** @type {Record<string, [number, number, number]>} */
    const keys = {ArrowLeft: [-0.1, 0, 1], ArrowRight: [0.1, 0, 1], ArrowUp: [0, 0.1, 1], ArrowDown: [0, -0.1, 1],
                  "+": [0, 0, 0.88], "=": [0, 0, 0.88], "-": [0, 0, 1.14]};
    /** @type {(event: Event, move: [number, number, number]) => void} */
    const take = (event, move) => {
        event.preventDefault();
        orbit(...move);
        changed();
    };
    /** @type {Map<number, Vector>} */
    const pointers = new Map();
    const spread = () => {
        const [a, b] = pointers.values();
        return b ? Math.max(Math.hypot(...minus(a, b)), 1) : 1;
    };
    canvas.addEventListener("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, [event.screenX, event.screenY]);
    });
    canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener("pointermove", (event) => {
        const [from, to, before] = [pointers.get(event.pointerId), [event.screenX, event.screenY], spread()];
        if (!from)
            return;
        pointers.set(event.pointerId, to);
        const [across, down] = times(minus(to, from), 0.008 / pointers.size);
        // One finger that goes up or down is scrolling the page.
        take(event, [-across, event.pointerType === "touch" && pointers.size === 1 ? 0 : down, before / spread()]);
    });
    canvas.addEventListener("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), {passive: false});
    // A pinch on a trackpad comes as the wheel with Ctrl.
    canvas.addEventListener("wheel", (event) => event.ctrlKey && take(event, [0, 0, 1.14 ** Math.sign(event.deltaY)]), {passive: false});
    canvas.addEventListener("keydown", (event) => event.key in keys && !event.ctrlKey && take(event, keys[event.key]));
}

/** @type {(row: HTMLElement, name: string, attributes: Record<string, unknown>, set: (input: HTMLInputElement) => void) => void} */
function addInput(row, name, attributes, set)
{
    const input = Object.assign(document.createElement("input"), attributes);
    input.setAttribute("aria-label", name);
    input.addEventListener("input", () => set(input));
    row.append(input);
}

/** @type {(panel: HTMLElement, value: FigureValue) => void} */
function addSliders(panel, {name, label, kind})
{
    const numbers = [params[name]].flat();
    const store = () => (params[name] = numbers.length === 1 ? numbers[0] : [...numbers]);
    const title = Object.assign(document.createElement("div"), {textContent: label});
    panel.append(title);
    let row = panel.appendChild(document.createElement("label"));
    if (kind === "color") {
        const hex = xyz(numbers).map((x) => Math.round(255 * Math.max(x, 0)).toString(16).padStart(2, "0")).join("");
        addInput(row, label, {type: "color", value: `#${hex}`}, ({value}) => {
            numbers.splice(0, 3, ...[1, 3, 5].map((at) => parseInt(value.slice(at, at + 2), 16) / 255));
            store();
        });
    }
    for (let i = kind === "color" ? 3 : 0; i < numbers.length; ++i) {
        const reach = kind === "color" ? 1 : kind === "whole" ? Math.max(2 * Math.abs(numbers[i]), 8) : 4 * Math.abs(numbers[i]) || 1;
        const shown = Object.assign(document.createElement("output"), {textContent: String(Number(numbers[i].toPrecision(3)))});
        const min = kind !== "color" && (numbers[i] < 0 || numbers.length > 1) ? -reach : 0;
        row = i > 0 && kind !== "color" ? panel.appendChild(document.createElement("label")) : row;
        addInput(row, numbers.length > 1 ? `${label} ${i + 1}` : label,
                 {type: "range", min, max: reach, step: kind === "whole" ? 1 : reach / 100, value: numbers[i]}, ({valueAsNumber}) => {
            numbers[i] = valueAsNumber;
            shown.textContent = String(Number(valueAsNumber.toPrecision(3)));
            store();
        });
        row.append(shown);
    }
}

// The switches and the sliders lie over the picture, until their button is pressed again.
function fillPanel()
{
    const [panel, button] = [byId("panel"), byId("more")];
    for (const each of figure.switches) {
        const row = panel.appendChild(document.createElement("label"));
        addInput(row, each.label, {type: "checkbox", checked: each.on}, ({checked}) => (each.on = checked));
        row.append(each.label);
    }
    figure.values.forEach((value) => addSliders(panel, value));
    button.hidden = !panel.firstChild;
    /** @param {boolean} on */
    const show = (on) => {
        panel.hidden = !on;
        button.setAttribute("aria-expanded", String(on));
        (on ? panel.querySelector("input") : button)?.focus({preventScroll: true});
    };
    button.addEventListener("click", () => show(panel.hidden));
    panel.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
}

// 0 is dark, and values next to each other are far apart in hue.
/** @type {(value: number) => Vector} */
const stencilColor = (value) => (value === 0 ? [0.1, 0.1, 0.12] : [0, 1, 2].map((i) => 0.6 + 0.38 * Math.cos(2.4 * value - 2 - 2.094 * i)));

/** @param {number[]} values */
function showLegend(values)
{
    const chips = values.slice(0, 12).map((value) => {
        const chip = Object.assign(document.createElement("span"), {textContent: String(value)});
        chip.style.borderColor = `rgb(${times(stencilColor(value), 255).map(Math.round).join()})`;
        return chip;
    });
    byId("legend").replaceChildren(...chips, values.length > chips.length ? "…" : "");
}
