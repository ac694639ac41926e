
// Both sources start with their #version.
/** @type {(gl: WebGL2RenderingContext, vertex: string, fragment: string) => WebGLProgram} */
function linkStages(gl, vertex, fragment)
{
    const handle = /** @type {WebGLProgram} */ (gl.createProgram());
    [vertex, fragment].forEach((source, i) => {
        const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
        gl.shaderSource(shader, `${source}\n`);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
            throw new Error(String(gl.getShaderInfoLog(shader)));
        gl.attachShader(handle, shader);
    });
    gl.linkProgram(handle);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS))
        throw new Error(String(gl.getProgramInfoLog(handle)));
    return handle;
}

// What the stages start with: the #version line and the precisions.
/** @type {() => string} */
const stageHeader = () => textOf("shaderHeader").trimStart();

// A uniform's kind, rows and columns. Any type that isn't here is a sampler.
/** @type {(gl: any) => Map<number, [string, number, number]>} */
function uniformShapes(gl)
{
    const shapes = new Map();
    for (const rows of [1, 2, 3, 4]) {
        for (const kind of ["FLOAT", "INT", "UNSIGNED_INT", "BOOL"])
            shapes.set(gl[rows > 1 ? `${kind}_VEC${rows}` : kind], [kind, rows, 1]);
        for (const columns of rows > 1 ? [2, 3, 4] : [])
            shapes.set(gl[`FLOAT_MAT${columns}${rows === columns ? "" : `x${rows}`}`], ["FLOAT", rows, columns]);
    }
    return shapes;
}

/** @type {(table: Record<string, any> | undefined, name: string) => any} */
const entryOf = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

/**
 * One active uniform, or one element of an array of them: "weights[2]" of "weights".
 * @typedef {{name: string, array: string, element: number, type: number, kind: string, rows: number, columns: number,
 *            feed?: string, initial: number[], held: number[], send: (numbers: number[]) => void}} Uniform
 */

// A linked program, and the means to set what it reads.
class LinkedStages {
    /** @param {WebGL2RenderingContext} gl @param {string} vertex @param {string} fragment @param {Partial<Shader>} inputs */
    constructor(gl, vertex, fragment, inputs)
    {
        this.gl = gl;
        const handle = this.handle = linkStages(gl, vertex, fragment);
        /** @type {(things: number) => number[]} */
        const each = (things) => [...Array(gl.getProgramParameter(handle, things)).keys()];
        this.blocks = each(gl.ACTIVE_UNIFORM_BLOCKS).map((i) => {
            gl.uniformBlockBinding(handle, i, i);
            const size = gl.getActiveUniformBlockParameter(handle, i, gl.UNIFORM_BLOCK_DATA_SIZE);
            return {buffer: gl.createBuffer(), bytes: new DataView(new ArrayBuffer(size)), changed: true};
        });
        const shapes = uniformShapes(gl);
        this.uniforms = each(gl.ACTIVE_UNIFORMS).flatMap((i) => this.read(i, shapes, inputs));
        // Each attribute's location, and the member of a vertex that feeds it.
        /** @type {[number, string][]} */
        this.layout = [];
        // The integer attributes, which nothing feeds.
        /** @type {{location: number, isSigned: boolean}[]} */
        this.integers = [];
        for (const i of each(gl.ACTIVE_ATTRIBUTES)) {
            const {name, type} = /** @type {WebGLActiveInfo} */ (gl.getActiveAttrib(handle, i));
            const location = gl.getAttribLocation(handle, name);
            const member = entryOf(inputs.attributes, name.replace(/^fx_/, ""));
            const kind = shapes.get(type)?.[0];
            if (member)
                this.layout.push([location, member]);
            else if (kind !== "FLOAT" && location >= 0)
                this.integers.push({location, isSigned: kind === "INT"});
        }
    }

    /** @param {number} index @param {ReturnType<typeof uniformShapes>} shapes @param {Partial<Shader>} inputs @returns {Uniform[]} */
    read(index, shapes, inputs)
    {
        const {name: given, size, type} = /** @type {WebGLActiveInfo} */ (this.gl.getActiveUniform(this.handle, index));
        const [kind, rows, columns] = shapes.get(type) ?? ["SAMPLER", 1, 1];
        const stem = given.replace(/\[0\]$/, "");
        const array = stem.replace(/\bfx_/g, ""); // A word that GLSL ES reserves has this in front.
        return Array.from({length: size}, (_, element) => {
            const suffix = stem === given ? "" : `[${element}]`;
            const location = this.gl.getUniformLocation(this.handle, stem + suffix);
            return {name: array + suffix, array, element, type, kind, rows, columns, held: [],
                    feed: entryOf(inputs.feeds, array),
                    initial: entryOf(inputs.initial, array + suffix) ?? Array(rows * columns).fill(0),
                    send: location ? this.sender(location, kind, rows, columns) : this.blockWriter(index, element, kind, rows)};
        });
    }

    /** @param {WebGLUniformLocation} location @param {string} kind @param {number} rows @param {number} columns @returns {Uniform["send"]} */
    sender(location, kind, rows, columns)
    {
        const gl = /** @type {any} */ (this.gl);
        if (columns > 1)
            return (numbers) => gl[`uniformMatrix${columns}${rows === columns ? "" : `x${rows}`}fv`](location, false, numbers);
        const suffix = kind === "FLOAT" || kind === "BOOL" ? "f" : kind === "UNSIGNED_INT" ? "ui" : "i";
        return (numbers) => gl[`uniform${rows}${suffix}v`](location, numbers);
    }

    /** @param {number} index @param {number} element @param {string} kind @param {number} rows @returns {Uniform["send"]} */
    blockWriter(index, element, kind, rows)
    {
        const {gl} = this;
        const [number, offset, arrayStride, matrixStride, isRowMajor] =
            [gl.UNIFORM_BLOCK_INDEX, gl.UNIFORM_OFFSET, gl.UNIFORM_ARRAY_STRIDE, gl.UNIFORM_MATRIX_STRIDE, gl.UNIFORM_IS_ROW_MAJOR]
                .map((property) => gl.getActiveUniforms(this.handle, [index], property)[0]);
        const [rowStride, columnStride] = isRowMajor ? [matrixStride, 4] : [4, matrixStride];
        const block = this.blocks[number];
        return (numbers) => numbers.forEach((x, i) => {
            const at = offset + element * arrayStride + Math.floor(i / rows) * columnStride + i % rows * rowStride;
            block.bytes[kind === "FLOAT" ? "setFloat32" : "setUint32"](at, kind === "BOOL" ? Number(x !== 0) : x, true);
            block.changed = true;
        });
    }

    /**
     * Uses the program, and sets each uniform. `bind` gives a sampler its texture, on the active unit.
     * @param {Drawing} drawing @param {Map<string, number[]>} values @param {(uniform: Uniform, unit: number) => void} bind
     */
    use(drawing, values, bind)
    {
        const {gl} = this;
        gl.useProgram(this.handle);
        let units = 0;
        for (const uniform of this.uniforms) {
            const numbers = uniform.kind === "SAMPLER" ? [++units] : numbersFor(uniform, drawing, values);
            if (uniform.kind === "SAMPLER") {
                gl.activeTexture(gl.TEXTURE0 + units);
                bind(uniform, units);
            }
            if (numbers.some((x, i) => x !== uniform.held[i]))
                uniform.send(uniform.held = numbers);
        }
        gl.activeTexture(gl.TEXTURE0);
        this.blocks.forEach((block, i) => {
            gl.bindBufferBase(gl.UNIFORM_BUFFER, i, block.buffer);
            if (block.changed)
                gl.bufferData(gl.UNIFORM_BUFFER, block.bytes, gl.STREAM_DRAW);
            block.changed = false;
        });
    }
}

// From `values`, or else its feed. A mat3 takes a matrix's upper left.
/** @type {(uniform: Uniform, drawing: Drawing, values: Map<string, number[]>) => number[]} */
function numbersFor({name, array, element, rows, feed, initial}, drawing, values)
{
    let from = values.get(name) ?? values.get(array)?.slice(element * initial.length, (element + 1) * initial.length) ?? [];
    let height = from.length === 16 ? 4 : rows;
    if (from.length === 0 && feed)
        [from, height] = [fx.feeds[feed](drawing)[element] ?? [], 4];
    return initial.map((x, i) => from[Math.floor(i / rows) * height + i % rows] ?? x);
}
