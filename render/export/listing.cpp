#include "export/listing.h"

#include "base/limits.h"
#include "export/cpp_numbers.h"

namespace frisket {
namespace {

class ListingWriter {
public:
    explicit ListingWriter(const Program& program)
        : m_program(program), m_frame(program.frame), m_callbacks(callbackNames(m_frame)),
          m_numbers(m_frame, "camera", [this](const QString& code) { line(code); })
    {
    }

    Listing run()
    {
        writeShaders();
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
    void writeShaders()
    {
        for (const Command& command : m_program.commands.list) {
            const auto* apply = std::get_if<command::Apply>(&command.action);
            if (!apply || !apply->operation->shader || m_shaders.contains(apply->operation))
                continue;
            const fx::Shader& shader = *apply->operation->shader;
            const QStringList nodes{m_frame.id(apply->operation->node)};
            const QString name = m_shaders[apply->operation] =
                variableName(apply->operation->node, "Shader");
            m_lines.push_back({"static const fx::Shader " + name + '{', nodes});
            for (const std::string& source : {shader.vertex, shader.fragment}) {
                const QStringList lines = QString::fromStdString(source).split('\n');
                for (int i = 0; i < lines.size(); ++i) {
                    const bool last = i + 1 == lines.size();
                    m_lines.push_back({"    " + cpp::stringLiteral(lines[i] + (last ? "" : "\n")) +
                                           (last ? "," : ""),
                                       nodes});
                }
            }
            m_lines.insert(m_lines.end(), {{"};", nodes}, {}});
        }
    }

    /// The suffix keeps any id clear of keywords and macros.
    QString variableName(NodeRef node, const QString& suffix)
    {
        QString name = cpp::camelCase(m_frame.id(node));
        if (!name.startsWith(suffix))
            name += suffix;
        name[0] = name[0].toLower();
        return m_names.unique(name);
    }

    void write(const command::Begin& begin)
    {
        if (!m_lines.back().text.endsWith('{'))
            m_lines.push_back({});
        m_step = m_frame.id(begin.node);
        line(cpp::comment(m_frame.nodes[begin.node].name));
    }

    void write(const command::Loop& loop)
    {
        static const std::map<ArgumentType, QString> types{{ArgumentType::Bool, "bool"},
                                                           {ArgumentType::Enum, "GLenum"},
                                                           {ArgumentType::Int, "int"},
                                                           {ArgumentType::Mask, "GLuint"},
                                                           {ArgumentType::Float, "float"}};
        const Repeat& repeat = *loop.repeat;
        for (const Carry& carry : loop.carries) {
            const ArgumentType type = typeOf(carry.setting);
            const QString name = m_names.unique(
                carry.setting == Setting::FrontFace                                  ? "frontFace"
                : carry.setting >= Setting::Clip0 && carry.setting <= Setting::Clip5 ? "clipping"
                                                                                     : "carried");
            line(QString("%1 %2 = %3;")
                     .arg(types.at(type), name, m_numbers.argument(type, {carry.first})));
            m_numbers.define(carry.variable, name, 1);
            m_carried[carry.variable] = name;
        }
        const QString index = variableName(repeat.node, "Index");
        line(QString("for (int %1 = 0; %1 < %2; ++%1) {")
                 .arg(index, m_numbers.argument(ArgumentType::Int, {repeat.count})));
        m_numbers.openScope();
        m_numbers.define(repeat.index, index, limits::steps);
        ++m_depth;
    }

    void write(const command::EndLoop& end)
    {
        const auto& loop = std::get<command::Loop>(m_program.commands.list[end.begin].action);
        m_step.clear();
        if (loop.variable != 0 || !loop.carries.empty())
            m_lines.push_back({});
        QStringList names;
        QStringList values;
        for (const Carry& carry : loop.carries) {
            names << m_carried.at(carry.variable);
            values << m_numbers.argument(typeOf(carry.setting), {carry.next});
        }
        if (names.size() == 1)
            line(names.front() + " = " + values.front() + ';');
        else if (!names.empty())
            line(QString("std::tie(%1) = std::make_tuple(%2);")
                     .arg(names.join(", "), values.join(", ")));
        if (loop.variable != end.from)
            line(m_variables[loop.variable] + " = " + m_variables[end.from] + ';');
        m_numbers.closeScope();
        --m_depth;
        line("}");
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
        m_variables[copy.variable] = variableName(copy.namedAfter, "Pass");
        line(QString("fx::Pass %1 = %2;").arg(m_variables[copy.variable], m_variables[copy.from]));
    }

    void write(const command::Apply& apply)
    {
        if (apply.operation->shader)
            line(m_variables[apply.variable] + ".shader = &" + m_shaders.at(apply.operation) + ';');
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
        QStringList arguments{m_variables[draw.variable]};
        for (const Number index : m_frame.drawables[draw.drawable].indices)
            arguments << m_numbers.argument(ArgumentType::Int, {index});
        line(QString("scene.%1(%2);").arg(m_callbacks[draw.drawable], arguments.join(", ")));
    }

    void line(const QString& code)
    {
        QStringList nodes;
        for (const NodeRef node : *m_causes)
            nodes << m_frame.id(node);
        m_lines.push_back({QString(4 * m_depth, ' ') + code, nodes, m_step});
    }

    const Program& m_program;
    const Frame& m_frame;
    const QStringList m_callbacks;
    cpp::NumberWriter m_numbers;
    cpp::Names m_names;
    std::map<int, QString> m_variables{{0, "camera"}};
    const std::vector<NodeRef>* m_causes = nullptr;
    QString m_step;
    int m_depth = 1;
    std::map<Number, QString> m_carried;
    std::map<const Operation*, QString> m_shaders;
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
