
/** @typedef {{arrays: Map<string, ?WebGLVertexArrayObject>, vertices: ?WebGLBuffer, indices: ?WebGLBuffer, extras: Record<string, ?WebGLBuffer>, count: number, corners: number}} Mesh */
/** @typedef {{color: Vector, specular?: number, texture?: Texture}} Material */
/** @typedef {{wrapS?: number, wrapT?: number, minFilter?: number, magFilter?: number, cutoff?: number}} Lookup */

// WebGL has no glPointSize, so the renderer's vertex stages write the size that is kept here.
/** @type {WeakMap<WebGL2RenderingContext, number>} */
const pointSizes = new WeakMap();
/** @type {(gl: WebGL2RenderingContext, size: number) => void} */
fx.pointSize = (gl, size) => void pointSizes.set(gl, size);

const builtInAttributes = {aPosition: "position", aNormal: "normal", aUv: "uv", aColor: "color", aGrow: "grow"};

// The stage with a main() round its own.
/** @type {(source: string, declarations: string[], statements: string[]) => string} */
const withEnding = (source, declarations, statements) => (statements.length === 0 ? source
    : [source.replace("\n", "\n#define main fxOwnMain\n"), "#undef main", ...declarations, "void main() {", "fxOwnMain();", ...statements, "}"].join("\n"));

// The uniforms of the built-in stages.
/** @type {(drawing: Drawing, material: Material) => [string, number[]][]} */
const builtInValues = ({pass, model, color}, material) => Object.entries({
    uModel: model,
    uNormalMatrix: normalMatrix(model),
    uViewProjection: fx.product(pass.projection, pass.view),
    uClipPlanes: pass.allClipPlanes().flat(),
    uColor: color,
    uOwnColors: [pass.color ? 0 : 1],
    uGrow: [pass.growth],
    uAmbient: pass.ambient,
    uLightPositions: pass.lights.flatMap((_, i) => pass.lightPosition(i)),
    uLightColors: pass.lights.flatMap((light, i) => times(light.color, pass.lightMask >> i & 1)),
    uBackSign: [pass.twoSided ? -1 : 1],
    uSpecular: [material.specular ?? 0],
    uEye: material.specular ? inverse(pass.view).slice(12, 15) : [],
    uAlphaFunc: [pass.alphaFunc ?? 0],
    uAlphaRef: [Math.min(Math.max(pass.alphaRef, 0), 1)],
    uCutoff: [material.texture?.cutoff ?? 0],
    time: [pass.time],
    value: pass.shaderValue,
});

// Draws meshes as a Pass says. It clips by the pass's planes itself, as WebGL has clip distances
// only through an extension: a vertex stage writes them to fxClipDistance.
class Renderer {
    /** @param {WebGL2RenderingContext} gl */
    constructor(gl)
    {
        this.gl = gl;
        this.distances = gl.getExtension("WEBGL_clip_cull_distance");
        // By the pass's own GLSL, and then by variant.
        /** @type {Map<?Shader, Map<string, LinkedStages>>} */
        this.programs = new Map();
        /** @type {Map<string, ?WebGLSampler>} */
        this.samplers = new Map();
        this.scratch = this.mesh({vertices: new Float32Array(), indices: new Uint32Array()});
    }

    /** @param {MeshData} data @param {Mesh} [reused] @returns {Mesh} */
    mesh(data, reused)
    {
        const {gl} = this;
        /** @type {Mesh} */
        const mesh = reused ?? {arrays: new Map(), vertices: gl.createBuffer(), indices: gl.createBuffer(), extras: {}, count: 0, corners: 3};
        [mesh.count, mesh.corners] = [data.indices.length, data.corners ?? 3];
        gl.bindVertexArray(null);
        gl.bindBuffer(gl.ARRAY_BUFFER, mesh.vertices);
        gl.bufferData(gl.ARRAY_BUFFER, data.vertices, gl.STATIC_DRAW);
        data.extras?.forEach((values, i) => {
            gl.bindBuffer(gl.ARRAY_BUFFER, mesh.extras[`extra${i}`] = gl.createBuffer());
            gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW);
        });
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mesh.indices);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, data.indices, gl.STATIC_DRAW);
        return mesh;
    }

    // A mesh that lasts until the next.
    /** @param {MeshData} data @returns {Mesh} */
    once(data) { return this.mesh(data, this.scratch); }

    // From an image at the end of this page.
    /** @param {string} id @param {Lookup} lookup @returns {Texture} */
    texture(id, {wrapS = this.gl.REPEAT, wrapT = this.gl.REPEAT, minFilter = this.gl.LINEAR_MIPMAP_LINEAR, magFilter = this.gl.LINEAR, cutoff = 0} = {})
    {
        const {gl} = this;
        const texture = new Texture(gl, gl.RGBA8);
        gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, /** @type {HTMLImageElement} */ (document.getElementById(id)));
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
        gl.generateMipmap(gl.TEXTURE_2D);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrapS);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrapT);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
        gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, magFilter);
        texture.cutoff = cutoff;
        texture.hasMipmaps = true;
        return texture;
    }

    /** @param {Pass} pass @param {Material} material @param {boolean} drawsPoints @returns {LinkedStages} */
    program(pass, material, drawsPoints)
    {
        const own = pass.program;
        const hooks = own ? null : pass.shader;
        const defines = Object.entries(own ? {CUSTOM_VERTEX: false} : {
            LIGHTS: pass.lighting ? pass.lights.length : -1,
            PLAIN: false,
            SPECULAR: pass.lighting && Boolean(material.specular),
            TEXTURED: pass.texture && (Boolean(material.texture) || pass.samplers.has("")),
            ALPHA_TEST: pass.alphaFunc !== null,
            CUT_OUT: pass.texture && Boolean(material.texture?.cutoff) && !pass.samplers.has(""),
            CUSTOM_VERTEX: Boolean(hooks?.vertex),
            CUSTOM_FRAGMENT: Boolean(hooks?.fragment),
        }).map(([name, value]) => `#define ${name} ${Number(value)}\n`).join("");
        const variants = this.programs.get(own ?? hooks) ?? new Map();
        const key = [defines, pass.clipPlanes.length, drawsPoints].join();
        if (!variants.has(key)) {
            /** @type {(id: string, hook?: string) => string} */
            const builtIn = (id, hook = "") => `${stageHeader()}${defines}${textOf(id)}\n#line 1\n${hook}`;
            const vertex = own?.vertex || builtIn("vertexShader", hooks?.vertex);
            const fragment = !own ? builtIn("fragmentShader", hooks?.fragment)
                : own.fragment || `${stageHeader()}uniform vec4 uColor; out vec4 color; void main() { color = uColor; }`;
            const stages = this.finish(vertex, fragment, pass, drawsPoints);
            variants.set(key, new LinkedStages(this.gl, ...stages, own ?? {...hooks, attributes: builtInAttributes}));
            this.programs.set(own ?? hooks, variants);
        }
        return variants.get(key);
    }

    // Adds clipping and the size of points.
    /** @param {string} vertex @param {string} fragment @param {Pass} pass @param {boolean} drawsPoints @returns {[string, string]} */
    finish(vertex, fragment, pass, drawsPoints)
    {
        const declarations = ["uniform float fxPointSize;", "uniform vec4 fxClipping[6];"];
        const statements = drawsPoints && !(pass.program && /gl_PointSize\s*=/.test(vertex)) ? ["gl_PointSize = fxPointSize;"] : [];
        const adds = pass.program?.addsClipping;
        const planes = adds || vertex.includes("fxClipDistance") ? [...pass.clipPlanes.keys()] : [];
        if (adds && planes.length > 0) {
            declarations.push("out float fxClipDistance[6];");
            statements.push(...planes.map((i) => `fxClipDistance[${i}] = dot(fxClipping[${i}], gl_Position);`));
        }
        if (!this.distances || planes.length === 0) {
            // After the stage's own main(), whose texture reads need the neighbouring fragments.
            const discards = planes.map((i) => `if (fxClipDistance[${i}] < 0.0) discard;`);
            return [withEnding(vertex, declarations, statements), withEnding(fragment, ["in float fxClipDistance[6];"], discards)];
        }
        statements.push(...planes.map((i) => `gl_ClipDistance[${i}] = fxClipDistance[${i}];`));
        return [withEnding(vertex.replace("\n", "\n#extension GL_ANGLE_clip_cull_distance : require\n"), declarations, statements), fragment];
    }

    /** @param {Sampling} sampling @returns {?WebGLSampler} */
    sampler({filter = this.gl.LINEAR, wrap = this.gl.CLAMP_TO_EDGE, compare = 0, magFilter = 0, wrapT = wrap, anisotropy = 1})
    {
        const {gl} = this;
        const key = [filter, wrap, compare, magFilter, wrapT, anisotropy].join();
        if (!this.samplers.has(key)) {
            const sampler = /** @type {WebGLSampler} */ (gl.createSampler());
            gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter);
            // The lowest bit of each filter's enum says whether it is linear within a level.
            gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, magFilter || (filter & 1 ? gl.LINEAR : gl.NEAREST));
            gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wrap);
            gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, wrapT);
            gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, compare ? gl.COMPARE_REF_TO_TEXTURE : gl.NONE);
            gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_FUNC, compare || gl.LEQUAL);
            const anisotropic = anisotropy > 1 && gl.getExtension("EXT_texture_filter_anisotropic");
            if (anisotropic)
                gl.samplerParameterf(sampler, anisotropic.TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
            this.samplers.set(key, sampler);
        }
        return this.samplers.get(key) ?? null;
    }

    // A sampler2D that the pass doesn't name reads the object's own texture.
    /** @param {Uniform} uniform @param {number} unit @param {Pass} pass @param {Material} material */
    bindTexture({name, array, element, type}, unit, {samplers}, material)
    {
        const {gl} = this;
        if (type !== gl.SAMPLER_2D && type !== gl.SAMPLER_2D_SHADOW)
            return;
        const given = samplers.get(name) ?? (element === 0 ? samplers.get(array) : null) ?? samplers.get("");
        const texture = given ? given.texture : type === gl.SAMPLER_2D ? material.texture : null;
        gl.bindSampler(unit, given ? this.sampler(given.sampling) : null);
        gl.bindTexture(gl.TEXTURE_2D, texture?.handle ?? null);
        const filter = given?.sampling.filter ?? gl.LINEAR;
        if (!texture || filter === gl.NEAREST)
            return;
        if (texture.format === gl.RGBA32F || texture.format === gl.R32F)
            fx.extension(gl, "OES_texture_float_linear");
        if (filter !== gl.LINEAR && !texture.hasMipmaps) {
            gl.generateMipmap(gl.TEXTURE_2D);
            texture.hasMipmaps = true;
        }
    }

    /** @param {Mesh} mesh @param {[number, string][]} layout */
    bindMesh(mesh, layout)
    {
        const {gl} = this;
        const isNew = !mesh.arrays.has(String(layout));
        if (isNew)
            mesh.arrays.set(String(layout), gl.createVertexArray());
        gl.bindVertexArray(mesh.arrays.get(String(layout)) ?? null);
        if (!isNew)
            return;
        gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mesh.indices);
        for (const [location, member] of layout) {
            const extra = mesh.extras[member];
            if (!extra && !vertexMembers[member])
                continue;
            const [size, offset] = vertexMembers[member] ?? [4, 0];
            gl.bindBuffer(gl.ARRAY_BUFFER, extra ?? mesh.vertices);
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(location, size, gl.FLOAT, false, extra ? 0 : 4 * vertexSize, 4 * offset);
        }
    }

    /** @param {Pass} pass @param {Mesh} mesh @param {Matrix} placement @param {Material} material */
    draw(pass, mesh, placement, material)
    {
        const {gl} = this;
        const drawing = {pass, model: fx.product(pass.model, placement), color: pass.color ?? material.color};
        const values = new Map([...pass.uniforms, ...(pass.program ? [] : builtInValues(drawing, material))]);
        values.set("fxPointSize", [pointSizes.get(gl) ?? 1]);
        if (pass.program?.addsClipping && pass.clipPlanes.length > 0) {
            const toWorld = inverse(fx.product(pass.projection, pass.view));
            values.set("fxClipping", pass.clipPlanes.flatMap((plane) => [0, 1, 2, 3].map((i) => dot(plane, columnOf(toWorld, i)))));
        }
        for (let i = 0; this.distances && i < 6; ++i)
            gl[i < pass.clipPlanes.length ? "enable" : "disable"](this.distances.CLIP_DISTANCE0_WEBGL + i);
        const program = this.program(pass, material, mesh.corners === 1);
        program.use(drawing, values, (uniform, unit) => this.bindTexture(uniform, unit, pass, material));
        this.bindMesh(mesh, program.layout);
        // WebGL won't draw unless an attribute's constant value is of its own type.
        for (const {location, isSigned} of program.integers)
            gl[isSigned ? "vertexAttribI4i" : "vertexAttribI4ui"](location, 0, 0, 0, 1);
        gl.drawElementsInstanced([gl.POINTS, gl.LINES, gl.TRIANGLES][mesh.corners - 1], mesh.count, gl.UNSIGNED_INT, 0, pass.instances);
        for (const {location} of program.integers)
            gl.vertexAttrib4f(location, 0, 0, 0, 1);
    }
}
