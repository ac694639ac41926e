
/** @typedef {{colors: number[], depthStencil?: number, samples?: number}} Format */

// Throws if the browser lacks it.
/** @type {(gl: WebGL2RenderingContext, name: string) => any} */
fx.extension = (gl, name) => {
    const extension = gl.getExtension(name);
    if (!extension)
        throw new Error(`This effect needs the WebGL extension ${name}, which this browser lacks.`);
    return extension;
};

class Texture {
    // It is left bound.
    /** @param {WebGL2RenderingContext} gl @param {number} format */
    constructor(gl, format)
    {
        this.format = format;
        this.handle = gl.createTexture();
        this.hasMipmaps = false;
        /** Above 0, a texel with less alpha is discarded, and any other is opaque. */
        this.cutoff = 0;
        gl.bindTexture(gl.TEXTURE_2D, this.handle);
    }
}

// Remembers the framebuffer that is bound, to come back to it.
fx.Window = class {
    /** @param {WebGL2RenderingContext} gl @param {number} width @param {number} height */
    constructor(gl, width, height)
    {
        this.gl = gl;
        this.width = width;
        this.height = height;
        /** @type {?WebGLFramebuffer} */
        this.framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    }

    /** Also sets the viewport. */
    bind()
    {
        this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
        this.gl.viewport(0, 0, this.width, this.height);
    }
};

/** @typedef {Texture | WebGLRenderbuffer} Attachment */

// A framebuffer and its attachments: textures, or renderbuffers if it is multisampled. A new one
// holds (0, 0, 0, 0), depth 1 and stencil 0, and what was bound stays bound.
class Target extends fx.Window {
    /** @param {WebGL2RenderingContext} gl @param {number} width @param {number} height @param {Format} format @param {Target} [depthFrom] */
    constructor(gl, width, height, {colors, depthStencil, samples = 0}, depthFrom)
    {
        super(gl, width, height);
        const bound = this.framebuffer;
        this.samples = samples;
        this.framebuffer = gl.createFramebuffer();
        this.colors = colors.map((format) => this.make(format));
        /** @type {?Attachment} */
        this.depth = depthFrom?.depth ?? (depthStencil ? this.make(depthStencil) : null);
        this.owned = this.depth && !depthFrom ? [...this.colors, this.depth] : this.colors;

        gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
        const buffers = colors.map((_, i) => gl.COLOR_ATTACHMENT0 + i);
        buffers.forEach((buffer, i) => this.attach(buffer, this.colors[i]));
        gl.drawBuffers(buffers.length > 0 ? buffers : [gl.NONE]);
        gl.readBuffer(buffers[0] ?? gl.NONE);
        if (this.depth)
            this.attach(depthStencil === gl.DEPTH24_STENCIL8 ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT, this.depth);
        if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE)
            throw new Error(`WebGL can't make buffers of ${width}x${height} pixels with ${samples} samples.`);
        gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
    }

    /** @param {number} format @returns {Attachment} */
    make(format)
    {
        const {gl, width, height, samples} = this;
        if (format === gl.RGBA16F || format === gl.RGBA32F || format === gl.R32F)
            fx.extension(gl, "EXT_color_buffer_float");
        if (samples > 0) {
            const buffer = /** @type {WebGLRenderbuffer} */ (gl.createRenderbuffer());
            gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
            gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
            return buffer;
        }
        const texture = new Texture(gl, format);
        const isDepth = format === gl.DEPTH24_STENCIL8 || format === gl.DEPTH_COMPONENT24;
        gl.texStorage2D(gl.TEXTURE_2D, isDepth ? 1 : 32 - Math.clz32(Math.max(width, height)), format, width, height);
        gl.bindTexture(gl.TEXTURE_2D, null);
        return texture;
    }

    /** @param {number} point @param {Attachment} attachment */
    attach(point, attachment)
    {
        const {gl} = this;
        if (attachment instanceof Texture)
            gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, attachment.handle, 0);
        else
            gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, attachment);
    }

    bind()
    {
        super.bind();
        for (const color of this.colors) {
            if (color instanceof Texture)
                color.hasMipmaps = false;
        }
    }

    release()
    {
        const {gl} = this;
        gl.deleteFramebuffer(this.framebuffer);
        for (const each of this.owned)
            each instanceof Texture ? gl.deleteTexture(each.handle) : gl.deleteRenderbuffer(each);
    }
}

// An effect's own framebuffers.
class Framebuffers {
    /** @param {WebGL2RenderingContext} gl */
    constructor(gl)
    {
        this.gl = gl;
        /** @type {Target[]} */
        this.targets = [];
        // Without these, the calls that need them fail, and the page says so.
        gl.getExtension("EXT_float_blend");
        gl.getExtension("OES_texture_float_linear");
    }

    /**
     * The framebuffer with this number. It keeps its contents until its size changes.
     * @param {number} number @param {number} width @param {number} height @param {Format} format
     * @param {Target} [depthFrom] Has the same size. @returns {Target}
     */
    keep(number, width, height, format, depthFrom)
    {
        const kept = this.targets[number];
        if (kept?.width === width && kept.height === height)
            return kept;
        kept?.release();
        return (this.targets[number] = new Target(this.gl, width, height, format, depthFrom));
    }
}
fx.Framebuffers = Framebuffers;
