#include "frame/frame.h"

#include "base/overloaded.h"

namespace frisket {

const fx::Program* Operation::program() const
{
    const auto* bound = binds<binding::Program>();
    return bound ? &bound->program : nullptr;
}

OperationRef Operation::other() const
{
    const auto* matrix = binds<binding::Matrix>();
    return matrix ? matrix->from : noOperation;
}

void Operation::apply(ShaderState& shading, const ShaderState& read,
                      const Surroundings& around) const
{
    const std::vector<double> numbers = around.evaluate(arguments);
    if (shader) {
        shading.shader = shader.get();
        shading.program = nullptr;
    }
    if (method) {
        method->call(shading, numbers.data());
        return;
    }
    std::visit(Overloaded{[&](const binding::Program& bound) { shading.program = &bound.program; },
                          [&](const binding::Uniform& bound) {
                              shading.setUniform(bound.name, {numbers.begin(), numbers.end()});
                          },
                          [&](const binding::Matrix& bound) {
                              const glm::mat4 one(1);
                              shading.setMatrix(bound.name,
                                                (bound.projection ? read.projection : one) *
                                                    (bound.view ? read.view : one) *
                                                    (bound.model ? read.model : one));
                          },
                          [&](const binding::Sampler& bound) {
                              shading.setSampler(bound.name, around.texture(bound.texture),
                                                 bound.sampling);
                          }},
               *binding);
}

ChainState::ChainState()
{
    const State& start = State::chainStart();
    std::copy(start.items.begin(), start.items.end(), values.items.begin());
    values[Setting::ViewportWidth] = Expressions::width();
    values[Setting::ViewportHeight] = Expressions::height();
    setBy.items.fill(noNode);
}

FramebufferRef Frame::depthOwner(FramebufferRef framebuffer) const
{
    return framebuffer == theWindow ? theWindow : framebuffers[framebuffer].depthOwner;
}

QString Frame::instanceOf(FramebufferRef framebuffer) const
{
    return framebuffer == theWindow ? QString() : nodes[framebuffers[framebuffer].node].instance;
}

std::optional<Attachment> Frame::findAttachment(const QString& name) const
{
    for (FramebufferRef each = 0; each < std::ssize(framebuffers); ++each) {
        if (instanceOf(each) == name)
            return Attachment{each, framebuffers[each].format.colors.empty() ? depthAttachment : 0};
    }
    for (const auto& [attachment, its] : attachmentNames()) {
        if (its == name)
            return attachment;
    }
    return std::nullopt;
}

std::map<Attachment, QString> Frame::attachmentNames() const
{
    std::map<Attachment, QString> names;
    for (FramebufferRef each = 0; each < std::ssize(framebuffers); ++each) {
        const fx::Format& format = framebuffers[each].format;
        for (int index = 0; index <= depthAttachment; ++index) {
            if (index == depthAttachment ? format.depthStencil != 0
                                         : index < std::ssize(format.colors))
                names[{each, index}] = instanceOf(each) + '.' + attachmentName(index);
        }
    }
    return names;
}

Numbers Frame::wholeOf(const FramebufferChoice& target) const
{
    // Two that take turns have one size.
    if (target.even == theWindow)
        return {0, 0, Expressions::width(), Expressions::height()};
    return {0, 0, framebuffers[target.even].width, framebuffers[target.even].height};
}

const QStringList& builtInModels()
{
    static const QStringList names{"teapot", "king", "pawn", "engine"};
    return names;
}

} // namespace frisket
