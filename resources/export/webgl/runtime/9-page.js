
// The page: its address, the clock, and drawing the frame up to a step.
/** @param {unknown} error */
function showFault(error)
{
    const fault = byId("fault");
    fault.textContent = error instanceof Error ? error.message : String(error);
    fault.hidden = false;
    console.error(`effect: ${fault.textContent}`);
}

/** @returns {{size: ?Vector, time: ?number, bare: boolean, stencil: boolean}} */
function readAddress()
{
    const query = new URLSearchParams(location.search);
    const size = /^([1-9]\d*)x([1-9]\d*)$/i.exec(query.get("size") ?? "")?.slice(1).map(Number) ?? null;
    const time = query.has("time") ? Number(query.get("time")) : null;
    if (query.has("size") && !(size && Math.max(...size) <= 8192))
        throw new Error("size takes pixels such as 1280x720, up to 8192 a side.");
    if (!Number.isFinite(time ?? 0))
        throw new Error("time takes seconds such as 1.5.");
    return {size, time, bare: query.has("bare"), stencil: query.has("stencil")};
}

// One variant of the effect, with its meshes and its framebuffers.
class Player {
    /** @param {WebGL2RenderingContext} gl @param {Variant} variant */
    constructor(gl, variant)
    {
        this.gl = gl;
        this.variant = variant;
        this.scene = variant.makeScene(new Renderer(gl));
        this.buffers = new Framebuffers(gl);
    }

    // Makes only the first `calls` clears, draws and blits, and gives the framebuffer of the last.
    /** @param {Pass} camera @param {number} calls @returns {Target | undefined} */
    draw(camera, calls)
    {
        const {gl, scene, buffers} = this;
        /** @type {?WebGLFramebuffer} */
        let last = null;
        /** @type {<T extends object>(object: T, isStep: (name: string | symbol) => boolean) => T} */
        const stopping = (object, isStep) => new Proxy(object, {
            get: (_, name) => {
                const member = Reflect.get(object, name);
                return typeof member !== "function" ? member : (/** @type {unknown[]} */ ...all) => {
                    if (isStep(name) && --calls === 0)
                        last = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
                    return isStep(name) && calls < 0 ? undefined : member.apply(object, all);
                };
            },
        });
        if (calls === Infinity)
            this.variant.drawEffect(gl, scene, camera, buffers);
        else
            this.variant.drawEffect(stopping(gl, (name) => name === "clear" || name === "blitFramebuffer"), stopping(scene, () => true), camera, buffers);
        return buffers.targets.find((target) => target?.framebuffer === last);
    }
}

// Sets the slider's range and its caption. At its end it stays there, when a switch adds a step.
/** @type {(steps: FigureStep[]) => number} */
function followSteps(steps)
{
    const slider = byId("step");
    const atEnd = !slider.max || slider.value === slider.max;
    slider.max = String(steps.length);
    slider.value = atEnd ? slider.max : slider.value;
    const step = steps[slider.valueAsNumber - 1];
    const caption = step ? `${slider.value}/${slider.max} ${step.caption}${step.into && ` (in ${step.into})`}` : "";
    Object.assign(byId("caption"), {textContent: caption, title: caption});
    slider.setAttribute("aria-valuetext", caption);
    byId("stepping").hidden = !step;
    return !step || slider.value === slider.max ? Infinity : step.calls;
}

function start()
{
    const address = readAddress();
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const [play, stencil] = ["play", "stencil"].map(byId);
    const gl = canvas.getContext("webgl2", {alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true});
    if (!gl)
        throw new Error("This page needs WebGL 2.");
    document.body.classList.toggle("bare", address.bare);
    document.body.classList.toggle("sized", address.size !== null);
    play.checked = demo.animated && address.time === null;
    /** @type {HTMLElement} */ (play.parentElement).hidden = !demo.animated;
    fillPanel();

    /** @type {Player[]} */
    let players = [];
    /** @type {?Player} */
    let shown = null;
    let target = new Picture(gl, demo.stencilBits > 0);
    let time = address.time ?? 0;
    let last = performance.now();
    let waiting = false;

    const draw = () => {
        const now = performance.now();
        time += play.checked && waiting ? Math.min(now - last, 250) / 1000 : 0;
        [last, waiting] = [now, false];
        if (gl.isContextLost())
            return;
        const index = figure.switches.reduce((sum, {on}, i) => sum + (on ? 0 : 2 ** i), 0);
        const player = (players[index] ??= new Player(gl, address.bare ? {drawEffect, makeScene, steps: []} : figure.variants[index]()));
        const calls = followSteps(player.variant.steps);
        const [width, height] = address.size ??
            [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
        const {eye, fov, near, far} = demo.camera;
        const camera = Object.assign(new Pass(), {width, height, time, lights: demo.lights});
        camera.setView(eye, demo.camera.target);
        camera.setPerspective(fov, near, far);
        // New buffers show their second frame, so that a missing clear shows as it would in a window.
        if (target.bind(width, height, player !== shown)) {
            Object.assign(canvas, {width, height});
            player.draw(camera, Infinity);
        }
        shown = player;
        const inner = player.draw(camera, calls);
        target.resetState();
        byId("legend").hidden = !stencil.checked;
        if (address.stencil)
            target.drawStencil();
        else if (stencil.checked)
            showLegend(target.colorStencil(stencilColor));
        target.present(stencil.checked ? undefined : inner);
        if (gl.getError() !== gl.NO_ERROR && !gl.isContextLost())
            throw new Error("WebGL refused a call. The browser's console says which.");
        byId("fault").hidden = true;
        if (play.checked)
            redraw();
    };
    const redraw = () => {
        if (!waiting)
            requestAnimationFrame(draw);
        waiting = true;
    };
    // A browser takes the context away when the GPU resets or sleeps, and gives it back empty if asked.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
        [players, target] = [[], new Picture(gl, demo.stencilBits > 0)];
        draw();
    });
    draw();
    followInput(canvas, redraw);
    addEventListener("input", redraw);
    if (!address.size)
        addEventListener("resize", redraw);
}

addEventListener("error", (event) => showFault(event.error ?? event.message));
addEventListener("load", start);
