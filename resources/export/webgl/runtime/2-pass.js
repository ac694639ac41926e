
/** @typedef {{position: Vector, color: Vector}} Light */
/**
 * A Shader's two hooks, or a Program's whole stages.
 * @typedef {{vertex: string, fragment: string, addsClipping?: boolean, attributes?: Record<string, string>,
 *            feeds?: Record<string, string>, initial?: Record<string, number[]>}} Shader
 */
/** @typedef {{filter?: number, wrap?: number, compare?: number, magFilter?: number, wrapT?: number, anisotropy?: number}} Sampling */

// What a pass asks of the shaders. The methods act as their fixed-function namesakes do, so their
// order matters. None changes an array or a map in place, so that copies can share them.
class Pass {
    projection = identity;
    view = identity;
    model = identity;
    // In the world.
    /** @type {Vector[]} */
    clipPlanes = [];
    /** @type {Light[]} */
    lights = [];
    lightTransform = identity;
    // Replaces each object's colour.
    /** @type {?Vector} */
    color = null;
    lighting = true;
    texture = true;
    twoSided = false;
    lightMask = 0xFFFFFFFF;
    ambient = [0.2, 0.2, 0.2];
    /** @type {?number} */
    alphaFunc = null;
    alphaRef = 0;
    growth = 0;
    /** @type {?Shader} */
    shader = null;
    shaderValue = [0, 0, 0, 0];
    // Takes the place of `shader`, and of the built-in stages.
    /** @type {?Shader} */
    program = null;
    /** @type {Map<string, number[]>} */
    uniforms = new Map();
    // The one without a name replaces each object's own texture.
    /** @type {Map<string, {texture: Texture, sampling: Sampling}>} */
    samplers = new Map();
    instances = 1;
    // The size that is drawn into, if it isn't the picture's.
    /** @type {?Vector} */
    resolution = null;
    width = 1;
    height = 1;
    time = 0;
    /** False if the colour mask shuts every channel, so that shading is wasted. */
    writesColor = true;

    /** @returns {Pass} */
    copy() { return Object.assign(new Pass(), this); }
    /** @param {Matrix} m */
    transform(m) { this.model = fx.product(this.model, m); }
    /** @param {Vector} factor */
    scale(factor) { this.transform(scaling(factor)); }
    /** @param {Vector} offset */
    translate(offset) { this.transform(translation(offset)); }
    /** @param {number} degrees @param {Vector} axis */
    rotate(degrees, axis) { this.transform(rotation(degrees, axis)); }
    /** @param {Vector[]} rows */
    multiply(...rows) { this.transform(byRows(...rows)); }

    /** @param {Vector} plane */
    reflect(plane)
    {
        const normal = [...xyz(plane), 0];
        if (dot(normal, normal) > 0)
            this.transform(projector(times(normal, 2 / dot(normal, normal)), plane));
    }

    /** @param {Vector} plane @param {number} index */
    projectShadow(plane, index)
    {
        const light = apply(inverse(this.model), this.lightPosition(index));
        const height = dot(plane, light);
        this.transform(Math.abs(height) > 0 ? projector(times(light, 1 / height), plane) : times(identity, 0));
    }

    /** @param {Vector} equation */
    clip(equation)
    {
        const back = inverse(this.model);
        this.clipPlanes = [...this.clipPlanes, [0, 1, 2, 3].map((i) => dot(equation, columnOf(back, i)))];
    }

    dropClipPlanes() { this.clipPlanes = []; }
    placeLights() { this.lightTransform = this.model; }
    /** @param {Vector} rgba */
    setColor(rgba) { this.color = rgba; }
    /** @param {boolean} on */
    setLighting(on) { this.lighting = Boolean(on); }
    /** @param {boolean} on */
    setTexturing(on) { this.texture = Boolean(on); }
    /** @param {boolean} on */
    setTwoSided(on) { this.twoSided = Boolean(on); }
    /** @param {number} index @param {Vector} position @param {Vector} color */
    setLight(index, position, color) { this.lights = this.lights.map((light, i) => (i === index ? {position, color} : light)); }
    /** @param {number} mask */
    useLights(mask) { this.lightMask = mask; }
    /** @param {number} index */
    useLight(index) { this.lightMask = index >= 0 && index < 8 ? 1 << index : 0; }
    /** @param {Vector} rgb */
    setAmbient(rgb) { this.ambient = rgb; }
    /** @param {number} func @param {number} ref */
    setAlphaTest(func, ref) { [this.alphaFunc, this.alphaRef] = [func, ref]; }
    /** @param {number} distance */
    grow(distance) { this.growth = distance; }
    /** @param {Vector} value */
    setShaderValue(value) { this.shaderValue = value; }
    /** @param {string} name @param {number[]} numbers */
    setUniform(name, numbers) { this.uniforms = new Map(this.uniforms).set(name, numbers); }
    /** @param {string} name @param {Matrix} m */
    setMatrix(name, m) { this.setUniform(name, m); }
    /** @param {string} name @param {Texture} texture @param {Sampling} sampling */
    setSampler(name, texture, sampling = {}) { this.samplers = new Map(this.samplers).set(name, {texture, sampling}); }
    /** @param {number} count */
    setInstances(count) { this.instances = Math.min(Math.max(count, 0), 100000); }
    /** @param {number} width @param {number} height */
    setResolution(width, height) { this.resolution = [width, height]; }
    /** @param {Vector} eye @param {Vector} target */
    setView(eye, target) { this.view = fx.lookAt(eye, target); }
    /** @param {Vector} offset @param {Vector} angles */
    moveView(offset, angles) { this.view = fx.product(this.view, inverse(fx.place(offset, angles, []))); }

    /** @param {number} fov @param {number} near @param {number} far */
    setPerspective(fov, near, far)
    {
        const y = 1 / Math.tan(fov * Math.PI / 360);
        this.projection = byRows([y * this.height / this.width, 0, 0, 0], [0, y, 0, 0],
                                 [0, 0, (near + far) / (near - far), 2 * near * far / (near - far)], [0, 0, -1, 0]);
    }

    /** @param {number} size @param {number} near @param {number} far */
    setOrthographic(size, near, far)
    {
        this.projection = fx.place([0, 0, (near + far) / (near - far)], [0, 0, 0],
                                   [2 / size * this.height / this.width, 2 / size, 2 / (near - far)]);
    }

    /** @param {Vector} box @param {number} near @param {number} far @param {boolean} foreshortens */
    setViewVolume([left, right, bottom, top], near, far, foreshortens)
    {
        const [x, y, z] = [right - left, top - bottom, near - far];
        this.projection = foreshortens
            ? byRows([2 * near / x, 0, (right + left) / x, 0], [0, 2 * near / y, (top + bottom) / y, 0],
                     [0, 0, (near + far) / z, 2 * near * far / z], [0, 0, -1, 0])
            : fx.place([-(right + left) / x, -(top + bottom) / y, (near + far) / z], [0, 0, 0], [2 / x, 2 / y, 2 / z]);
    }

    /** @param {number} factor @param {number} x @param {number} y */
    zoom(factor, x, y)
    {
        this.projection = fx.product(translation(times([x, y, 0], 1 - factor)), scaling([factor, factor]), this.projection);
    }

    // Unused planes keep everything.
    /** @returns {Vector[]} */
    allClipPlanes() { return [0, 1, 2, 3, 4, 5].map((i) => this.clipPlanes[i] ?? [0, 0, 0, 1]); }

    // This pass for a draw that writes no colour.
    /** @returns {Pass} */
    withColorMasked() { return Object.assign(this.copy(), {writesColor: false}); }

    // In the world. A light that doesn't exist is straight overhead.
    /** @param {number} index @returns {Vector} */
    lightPosition(index)
    {
        const position = this.lights[index] ? apply(this.lightTransform, this.lights[index].position) : [0, 1, 0, 0];
        return times(position, 1 / (position[3] || 1));
    }

    // This pass for geometry that is fixed to the screen.
    /** @param {boolean} square @returns {Pass} */
    onScreen(square)
    {
        return Object.assign(this.copy(), {
            projection: scaling([square ? this.height / this.width : 1]),
            view: identity, model: identity, lighting: false, growth: 0, clipPlanes: [],
        });
    }
}
fx.Pass = Pass;

/** @typedef {{pass: Pass, model: Matrix, color: Vector}} Drawing */
/** @type {(m: Matrix) => Matrix} */
const normalsOf = (m) => ((n) => matrix((row, column) => (row < 3 && column < 3 ? n[3 * column + row] : identity[4 * column + row])))(normalMatrix(m));
/** @type {(pass: Pass, give: (index: number) => Vector) => Vector[]} */
const eachLight = (pass, give) => Array.from({length: 8}, (_, i) => (pass.lights[i] ? give(i) : [0, 0, 0, 0]));

// What a program's uniform can be fed with: the numbers of each of its elements.
/** @type {Record<string, (drawing: Drawing) => number[][]>} */
fx.feeds = {
    modelViewProjection: ({pass, model}) => [fx.product(pass.projection, pass.view, model)],
    modelView: ({pass, model}) => [fx.product(pass.view, model)],
    viewProjection: ({pass}) => [fx.product(pass.projection, pass.view)],
    model: ({model}) => [model],
    view: ({pass}) => [pass.view],
    projection: ({pass}) => [pass.projection],
    inverseView: ({pass}) => [inverse(pass.view)],
    inverseProjection: ({pass}) => [inverse(pass.projection)],
    inverseViewProjection: ({pass}) => [inverse(fx.product(pass.projection, pass.view))],
    normalMatrix: ({model}) => [normalsOf(model)],
    viewNormalMatrix: ({pass, model}) => [normalsOf(fx.product(pass.view, model))],
    time: ({pass}) => [[pass.time]],
    resolution: ({pass}) => [[...(pass.resolution ?? [pass.width, pass.height]), 1, 0]],
    eye: ({pass}) => [columnOf(inverse(pass.view), 3)],
    color: ({color}) => [color],
    ownColors: ({pass}) => [[pass.color ? 0 : 1]],
    lightPosition: ({pass}) => eachLight(pass, (i) => pass.lightPosition(i)),
    lightColor: ({pass}) => eachLight(pass, (i) => [...times(pass.lights[i].color, pass.lightMask >> i & 1), 1]),
    ambient: ({pass}) => [[...pass.ambient, 1]],
    clipPlanes: ({pass}) => pass.allClipPlanes(),
    grow: ({pass}) => [[pass.growth]],
};
