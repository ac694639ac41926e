#include "export/listing.h"

#include "export/cpp_numbers.h"

namespace frisket {
namespace {

class ListingWriter {
public:
    explicit ListingWriter(const Program& program)
        : m_program(program), m_frame(program.frame), m_callbacks(callbackNames(m_frame)),
          m_numbers(m_frame, "camera.time", [this](const QString& code) { line(code); })
    {
    }

    Listing run()
    {
        const QString unused = m_frame.drawables.empty() ? "[[maybe_unused]] " : "";
        m_lines.push_back(
            {QString("void drawEffect(%1const Callbacks& scene, %1const fx::Pass& camera)")
                 .arg(unused)});
        m_lines.push_back({"{"});
        for (const Command& command : m_program.commands.list) {
            m_causes = &command.causes;
            std::visit([this](const auto& action) { write(action); }, command.action);
        }
        m_lines.push_back({"}"});
        return std::move(m_lines);
    }

private:
    void write(const command::Begin& begin)
    {
        if (!m_step.isEmpty())
            m_lines.push_back({});
        m_step = m_frame.id(begin.step->node);
        line(cpp::comment(m_frame.nodes[begin.step->node].name));
    }

    void write(const command::Call& call)
    {
        const GlSignature& signature = signatureOf(call.function);
        QStringList arguments = m_numbers.arguments(signature.arguments, call.arguments);
        if (call.function != GlFunction::Enable) {
            for (QString& argument : arguments) {
                if (argument == "true" || argument == "false")
                    argument = "GL_" + argument.toUpper();
            }
            line(QString("%1(%2);").arg(signature.name, arguments.join(", ")));
        } else if (const Number on = call.arguments[1]; on.isConstant()) {
            line(QString("%1(%2);").arg(on.constant != 0 ? "glEnable" : "glDisable", arguments[0]));
        } else {
            line(QString("%2 ? glEnable(%1) : glDisable(%1);").arg(arguments[0], arguments[1]));
        }
    }

    void write(const command::CopyPass& copy)
    {
        // The suffix keeps any id clear of keywords and macros.
        QString name = cpp::camelCase(m_frame.id(copy.namedAfter));
        if (!name.startsWith("Pass"))
            name += "Pass";
        name[0] = name[0].toLower();
        m_variables[copy.variable] = m_names.unique(name);
        line(QString("fx::Pass %1 = %2;").arg(m_variables[copy.variable], m_variables[copy.from]));
    }

    void write(const command::Apply& apply)
    {
        const Method& method = *apply.operation->method;
        const QStringList arguments =
            m_numbers.arguments(method.signature, apply.operation->arguments);
        line(QString("%1.%2(%3);")
                 .arg(m_variables[apply.variable], method.name, arguments.join(", ")));
    }

    void write(const command::Clear& clear)
    {
        QStringList bits;
        for (const Buffer buffer : {Buffer::Color, Buffer::Depth, Buffer::Stencil}) {
            if (clear.step->clears(buffer))
                bits << "GL_" + glName(buffer);
        }
        line("glClear(" + bits.join(" | ") + ");");
    }

    void write(const command::Draw& draw)
    {
        line(QString("scene.%1(%2);").arg(m_callbacks[draw.drawable], m_variables[draw.variable]));
    }

    void line(const QString& code)
    {
        QStringList nodes;
        for (const NodeRef node : *m_causes)
            nodes << m_frame.id(node);
        m_lines.push_back({"    " + code, nodes, m_step});
    }

    const Program& m_program;
    const Frame& m_frame;
    const QStringList m_callbacks;
    cpp::NumberWriter m_numbers;
    cpp::Names m_names;
    std::map<int, QString> m_variables{{0, "camera"}};
    const std::vector<NodeRef>* m_causes = nullptr;
    QString m_step;
    Listing m_lines;
};

} // namespace

QStringList callbackNames(const Frame& frame)
{
    cpp::Names names;
    (void)names.unique("draw");
    (void)names.unique("drawEffect");
    QStringList callbacks;
    for (const Drawable& drawable : frame.drawables) {
        const NodeName& node = frame.nodes[drawable.node];
        const QString fromLabel = cpp::camelCase(node.name);
        callbacks << names.unique("draw" +
                                  (fromLabel.isEmpty() ? cpp::camelCase(node.id) : fromLabel));
    }
    return callbacks;
}

Listing effectListing(const Program& program)
{
    return ListingWriter(program).run();
}

QString toText(const Listing& listing)
{
    QString text;
    for (const ListingLine& line : listing)
        text += line.text + '\n';
    return text;
}

} // namespace frisket
