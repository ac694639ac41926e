// The effect for GL with shaders, where an fx::Pass holds what fixed-function GL kept.
#include "base/numbers.h"
#include "export/common/callbacks.h"
#include "export/common/glsl_listing.h"
#include "export/common/listing_writer.h"
#include "frame/rewrite.h"

namespace frisket {
namespace {

using code::Language;

class ShaderListing : public ListingWriter {
public:
    ShaderListing(const CompiledGraph& compiled, Language language,
                  const code::Variables& variables)
        : ListingWriter(compiled, language, variables), m_glsl(glslConstants(compiled, language)),
          m_images(imageNames(m_frame))
    {
        for (const Operation* operation : m_glsl.defined)
            (void)m_names.unique(m_glsl.names.at(operation));
    }

private:
    /// The one of two spellings that is this language's.
    [[nodiscard]] QString say(const char* cpp, const char* script) const
    {
        return isCpp() ? cpp : script;
    }

    template <typename Action>
    [[nodiscard]] bool has() const
    {
        return std::ranges::any_of(m_compiled.commands.list, [](const Command& command) {
            return std::holds_alternative<Action>(command.action);
        });
    }

    void open() override
    {
        const std::set<FramebufferRef> framebuffers = usedFramebuffers(m_compiled);
        const QString unused = has<command::Draw>() ? "" : "[[maybe_unused]] ";
        const QString buffers =
            framebuffers.empty() ? "" : say(", fx::Framebuffers& buffers", ", buffers");
        m_lines = m_glsl.lines;
        m_lines.push_back(
            {isCpp()
                 ? QString("void drawEffect(%1const Callbacks& scene, %1const fx::Pass& camera%2)")
                       .arg(unused, buffers)
                 : "function drawEffect(gl, scene, camera" + buffers + ')'});
        m_lines.push_back({"{"});
        if (!isCpp() && enables(Setting::DepthClamp))
            line(R"(const {DEPTH_CLAMP_EXT} = fx.extension(gl, "EXT_depth_clamp");)");
        if (!framebuffers.empty() || has<command::Bind>())
            declareWindow();
        for (const FramebufferRef each : framebuffers)
            declareFramebuffer(each);
    }

    void declareWindow()
    {
        if (isCpp()) {
            line("const int width = fx::toInt(camera.viewport.x);");
            line("const int height = fx::toInt(camera.viewport.y);");
            line("const fx::Window window(width, height);");
        } else {
            line("const {width, height} = camera;");
            line("const output = new fx.Window(gl, width, height);");
        }
        m_targets[theWindow] = say("window", "output");
        m_numbers.define(Expressions::width(), "width", largestSide);
        m_numbers.define(Expressions::height(), "height", largestSide);
    }

    void declareFramebuffer(FramebufferRef index)
    {
        const Framebuffer& framebuffer = m_frame.framebuffers[index];
        const auto side = [&](const QString& whole, double size, int pixels) {
            return framebuffer.inPixels ? QString::number(pixels)
                   : size == 1          ? whole
                                        : say("fx::fractionOf(%1, %2)", "fx.fractionOf(%1, %2)")
                                     .arg(whole, exactText(size));
        };
        const QSize pixels = framebuffer.pixels({1, 1});
        const QString name = m_targets[index] = variableName(framebuffer.node, "Buffer");
        QStringList arguments{QString::number(index),
                              side("width", framebuffer.size.width(), pixels.width()),
                              side("height", framebuffer.size.height(), pixels.height()),
                              formatOf(framebuffer.format)};
        if (framebuffer.depthOwner != index)
            arguments << say("&", "") + m_targets.at(framebuffer.depthOwner);
        m_causes = {framebuffer.node};
        wrapped(say("const fx::Target& %1 = buffers.keep(", "const %1 = buffers.keep(").arg(name),
                arguments, ");");
        m_numbers.define(framebuffer.width, name + say(".width()", ".width"), largestSide);
        m_numbers.define(framebuffer.height, name + say(".height()", ".height"), largestSide);
    }

    [[nodiscard]] QString formatOf(const fx::Format& format) const
    {
        QStringList colors;
        for (const unsigned color : format.colors)
            colors << glEnum(color);
        QString members = say(".colors = {%1}", "colors: [%1]").arg(colors.join(", "));
        if (format.depthStencil != 0)
            members += say(", .depthStencil = ", ", depthStencil: ") + glEnum(format.depthStencil);
        if (format.samples != 0)
            members += say(", .samples = ", ", samples: ") + QString::number(format.samples);
        return '{' + members + '}';
    }

    void write(const command::Bind& bind) override { line(targetOf(bind.target) + ".bind();"); }

    void write(const command::Blit& blit) override
    {
        line(say("glBindFramebuffer(GL_READ_FRAMEBUFFER, %1.framebuffer());",
                 "gl.bindFramebuffer(gl.READ_FRAMEBUFFER, %1.framebuffer);")
                 .arg(targetOf(blit.step.from)));
        const Numbers boxes = join(m_frame.wholeOf(blit.step.from), m_frame.wholeOf(blit.to));
        wrapped(glFunction("glBlitFramebuffer") + '(',
                m_numbers.arguments(std::vector(boxes.size(), ArgumentType::Int), boxes)
                    << bufferBits(blit.step.buffers) << glEnum(blit.step.filter),
                ");");
    }

    /// In WebGL the renderer switches the clip planes, as it alone knows how the browser clips. A
    /// shader always sizes points there, sRGB is always encoded, and lines are one pixel wide.
    [[nodiscard]] bool writes(Setting setting) const override
    {
        using enum Setting;
        return isCpp() || (!isClipSwitch(setting) && setting != ShaderPointSize &&
                           setting != EncodeSrgb && setting != LineWidth);
    }

    void write(const command::Call& call) override
    {
        const Setting setting = call.group->settings.front();
        if (!writes(setting))
            return;
        ListingWriter::write(call);
        if (!isCpp())
            m_lines.back()
                .text.replace("gl.DEPTH_CLAMP", "DEPTH_CLAMP_EXT")
                .replace("gl.pointSize(", "fx.pointSize(gl, ");
    }

    void write(const command::CopyShading& copy) override
    {
        m_variables[copy.variable] = variableName(copy.namedAfter, "Pass");
        line(QString(isCpp() ? "fx::Pass %1 = %2;" : "let %1 = %2.copy();")
                 .arg(m_variables[copy.variable], m_variables[copy.from]));
    }

    void write(const command::Apply& apply) override
    {
        const Operation& operation = *apply.operation;
        const QString& pass = m_variables[apply.variable];
        if (operation.shader || operation.program())
            line(pass + (operation.shader ? ".shader" : ".program") + say(" = &", " = ") +
                 m_glsl.names.at(&operation) + ';');
        if (operation.shader && mayFollowProgram(m_frame, operation))
            line(pass + say(".program = nullptr;", ".program = null;"));
        if (operation.shader && !changesShaderValue(m_frame, operation))
            return;
        if (const Method* method = operation.method)
            line(QString("%1.%2(%3);")
                     .arg(pass, method->name,
                          m_numbers.arguments(method->signature, operation.arguments).join(", ")));
        else
            std::visit([&](const auto& bound) { writeBinding(pass, bound, apply); },
                       *operation.binding);
    }

    [[nodiscard]] QString quoted(const std::string& name) const
    {
        return code::stringLiteral(QString::fromStdString(name), m_language);
    }

    static void writeBinding(const QString& /*pass*/, const binding::Program& /*program*/,
                             const command::Apply& /*apply*/)
    {
    }

    void writeBinding(const QString& pass, const binding::Uniform& uniform,
                      const command::Apply& apply)
    {
        const Numbers& numbers = apply.operation->arguments;
        wrapped(pass + ".setUniform(" + quoted(uniform.name) + say(", {", ", ["),
                m_numbers.arguments(std::vector(numbers.size(), ArgumentType::Float), numbers),
                say("});", "]);"));
    }

    void writeBinding(const QString& pass, const binding::Matrix& matrix,
                      const command::Apply& apply)
    {
        QStringList factors;
        for (const auto& [wanted, member] : {std::pair{matrix.projection, ".projection"},
                                             {matrix.view, ".view"},
                                             {matrix.model, ".model"}}) {
            if (wanted)
                factors << m_variables[apply.read] + member;
        }
        wrapped(pass + ".setMatrix(",
                {quoted(matrix.name), isCpp() || factors.size() == 1
                                          ? factors.join(" * ")
                                          : "fx.product(" + factors.join(", ") + ')'},
                ");");
    }

    void writeBinding(const QString& pass, const binding::Sampler& sampler,
                      const command::Apply& /*apply*/)
    {
        QStringList arguments{quoted(sampler.name), textureOf(sampler.texture)};
        const auto& [filter, wrap, compare, border, magFilter, wrapT, srgb, anisotropy] =
            sampler.sampling;
        const fx::Sampling usual;
        QStringList members;
        const auto member = [&](const char* name, bool differs, const QString& value) {
            if (differs)
                members << say(".%1 = %2", "%1: %2").arg(name, value);
        };
        member("filter", filter != usual.filter, glEnum(filter));
        member("wrap", wrap != usual.wrap, glEnum(wrap));
        member("compare", compare != usual.compare, glEnum(compare));
        member("border", isCpp() && border != usual.border,
               code::vectorLiteral({border.begin(), border.end()}, m_language));
        member("magFilter", magFilter != usual.magFilter, glEnum(magFilter));
        member("wrapT", wrapT != usual.wrapT, glEnum(wrapT));
        member("srgb", srgb, "true");
        member("anisotropy", anisotropy != usual.anisotropy, QString::number(anisotropy));
        if (!members.empty())
            arguments << '{' + members.join(", ") + '}';
        wrapped(pass + ".setSampler(", arguments, ");");
    }

    QString textureOf(const TextureSource& texture)
    {
        if (texture.image >= 0)
            return "scene." + m_images[texture.image];
        return say("&", "") + targetOf(texture.framebuffer) +
               (texture.attachment == depthAttachment
                    ? say(".depth()", ".depth")
                    : say(".color(%1)", ".colors[%1]").arg(texture.attachment));
    }

    void write(const command::Draw& draw) override
    {
        callBack(draw.drawable,
                 {m_variables[draw.variable] + (draw.masksColor ? ".withColorMasked()" : "")});
    }

    void endRound(const command::Loop& loop, const command::EndLoop& end) override
    {
        if (loop.variable != end.from)
            line(m_variables[loop.variable] + " = " + m_variables[end.from] + ';');
    }

    std::map<int, QString> m_variables{{0, "camera"}};
    const GlslConstants m_glsl;
    const QStringList m_images;
};

} // namespace

Listing shaderListing(const CompiledGraph& compiled, Language language, const QStringList& params)
{
    code::Variables variables = code::Variables::of("camera", language);
    variables.params = params;
    return ShaderListing(compiled, language, variables).run();
}

} // namespace frisket
