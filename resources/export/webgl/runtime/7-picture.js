
// RGBA8, 24-bit depth and 8-bit stencil buffers that last from frame to frame. The canvas's own
// would be wiped, and without alpha would change what DST_ALPHA blends by.
class Picture {
    /** @param {WebGL2RenderingContext} gl @param {boolean} hasStencil */
    constructor(gl, hasStencil)
    {
        this.gl = gl;
        this.hasStencil = hasStencil;
        this.width = this.height = 0;
        this.buffers = new Framebuffers(gl);
        this.fill = linkStages(
            gl, `${stageHeader()}void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`,
            `${stageHeader()}uniform vec3 tint; out vec4 color; void main() { color = vec4(tint, 1); }`);
    }

    // Binds the buffers. True if they are new. `afresh` makes them so, and GL's state as well.
    /** @param {number} width @param {number} height @param {boolean} afresh @returns {boolean} */
    bind(width, height, afresh)
    {
        const {gl} = this;
        const isNew = afresh || width !== this.width || height !== this.height;
        [this.width, this.height] = [width, height];
        if (afresh) {
            this.resetAllState();
            this.buffers.targets.splice(0).forEach((target) => target.release());
        }
        const format = {colors: [gl.RGBA8], depthStencil: this.hasStencil ? gl.DEPTH24_STENCIL8 : gl.DEPTH_COMPONENT24};
        const drawn = this.buffers.keep(0, width, height, format);
        // The second framebuffer shares the stencil, to show it without touching the colour.
        this.stencilView = this.buffers.keep(1, width, height, format, drawn);
        drawn.bind();
        return isNew;
    }

    /** Puts back what this class changes or relies on, as a new context has it. */
    resetState()
    {
        const {gl} = this;
        for (const capability of [gl.SCISSOR_TEST, gl.STENCIL_TEST, gl.DEPTH_TEST, gl.CULL_FACE, gl.BLEND])
            gl.disable(capability);
        gl.colorMask(true, true, true, true);
        gl.stencilFunc(gl.ALWAYS, 0, 0xFFFFFFFF);
        gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
        gl.stencilMask(0xFFFFFFFF);
        gl.blendFunc(gl.ONE, gl.ZERO);
        gl.blendEquation(gl.FUNC_ADD);
    }

    // What one variant of the effect leaves, another may expect to be as a new context has it.
    resetAllState()
    {
        const {gl} = this;
        this.resetState();
        gl.disable(gl.POLYGON_OFFSET_FILL);
        const clamp = gl.getExtension("EXT_depth_clamp");
        if (clamp)
            gl.disable(clamp.DEPTH_CLAMP_EXT);
        gl.depthFunc(gl.LESS);
        gl.depthMask(true);
        gl.depthRange(0, 1);
        gl.cullFace(gl.BACK);
        gl.frontFace(gl.CCW);
        gl.blendColor(0, 0, 0, 0);
        gl.polygonOffset(0, 0);
        gl.clearColor(0, 0, 0, 0);
        gl.clearDepth(1);
        gl.clearStencil(0);
        fx.pointSize(gl, 1);
    }

    // The raw values, as greys. WebGL can't read a stencil, so each bit that is set adds its share.
    drawStencil()
    {
        const {gl} = this;
        this.stencilView?.bind();
        gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 1]);
        gl.useProgram(this.fill);
        gl.bindVertexArray(null);
        gl.enable(gl.STENCIL_TEST);
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, gl.ONE);
        for (let bit = 0; this.hasStencil && bit < 8; ++bit) {
            gl.stencilFunc(gl.NOTEQUAL, 0, 1 << bit);
            gl.uniform3fv(gl.getUniformLocation(this.fill, "tint"), times([1, 1, 1], 2 ** bit / 255));
            gl.drawArrays(gl.TRIANGLES, 0, 3);
        }
        this.resetState();
    }

    // Draws each value in its colour, and gives those that there are.
    /** @param {(value: number) => Vector} colorOf @returns {number[]} */
    colorStencil(colorOf)
    {
        const {gl, width, height} = this;
        this.drawStencil();
        const pixels = new Uint8Array(4 * width * height);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        const isThere = new Uint8Array(256);
        for (let at = 0; at < pixels.length; at += 4)
            isThere[pixels[at]] = 1;
        const values = [...isThere.keys()].filter((value) => isThere[value]);
        gl.enable(gl.STENCIL_TEST);
        for (const value of values) {
            gl.stencilFunc(gl.EQUAL, value, 0xFF);
            gl.uniform3fv(gl.getUniformLocation(this.fill, "tint"), colorOf(value));
            gl.drawArrays(gl.TRIANGLES, 0, 3);
        }
        this.resetState();
        return values;
    }

    // Copies the framebuffer last drawn to the canvas, or one of the effect's own if a blit can.
    /** @param {Target} [inner] */
    present(inner)
    {
        const {gl, width, height} = this;
        const from = inner && inner.samples === 0 && inner.colors.length > 0 ? inner : undefined;
        if (from)
            gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
        gl.blitFramebuffer(0, 0, from?.width ?? width, from?.height ?? height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
}
