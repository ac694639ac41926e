#include "export/demo_scene.h"

#include "base/limits.h"
#include "export/cpp_numbers.h"
#include "export/listing.h"

namespace frisket {
namespace {

template <int N>
QString literal(const glm::vec<N, double>& vector)
{
    QStringList components;
    for (int i = 0; i < N; ++i)
        components << cpp::floatLiteral(vector[i]);
    return '{' + components.join(", ") + '}';
}

template <class T>
QByteArray bytesOf(const std::vector<T>& items)
{
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size() * sizeof(T))};
}

class SceneWriter {
public:
    SceneWriter(const Frame& frame, Assets& assets) : m_frame(frame), m_assets(assets) {}

    Files run(const Scene& scene)
    {
        const QStringList names = callbackNames(m_frame);
        QString bindings;
        for (int i = 0; i < names.size(); ++i) {
            writeFunction(names[i], m_frame.drawables[i]);
            bindings += QString("        callbacks.%1 = std::bind_front(&Scene::%1, this);\n")
                            .arg(names[i]);
        }
        QStringList lights;
        for (const Light& light : scene.lights)
            lights << '{' + literal(light.position) + ", " + literal(light.color) + '}';
        const Camera& camera = scene.camera;
        m_files["scene.cpp"] = cpp::fill(
            resource("export/cpp/scene.cpp.in"),
            {{"TITLE", cpp::stringLiteral(scene.title.isEmpty() ? "Effect" : scene.title)},
             {"STENCIL_BITS", QString::number(scene.stencilBits)},
             {"MEMBERS", m_members},
             {"FUNCTIONS", m_functions},
             {"BINDINGS", bindings},
             {"EYE", literal(camera.eye)},
             {"TARGET", literal(camera.target)},
             {"FOV", cpp::floatLiteral(camera.fov)},
             {"NEAR", cpp::floatLiteral(camera.zNear)},
             {"FAR", cpp::floatLiteral(camera.zFar)},
             {"LIGHTS", lights.join(", ")}});
        return std::move(m_files);
    }

private:
    void writeFunction(const QString& name, const Drawable& drawable)
    {
        cpp::NumberWriter numbers(m_frame, "pass", [this](const QString& code) { line(code); });
        const bool empty = std::ranges::all_of(
            drawable.parts, [&](const Part& part) { return m_assets.pieces(part).empty(); });
        QString parameters = empty ? "const fx::Pass&" : "const fx::Pass& pass";
        for (int i = 0; i < std::ssize(drawable.indices); ++i) {
            const QString index = "index" + QString::number(i + 1);
            numbers.define(drawable.indices[i], index, limits::steps);
            parameters += ", [[maybe_unused]] int " + index;
        }
        m_functions += QString("\n    void %1(%2)\n    {\n").arg(name, parameters);
        for (const Part& part : drawable.parts)
            writePart(part, numbers);
        m_functions += "    }\n";
    }

    static QString placement(const Part& part, cpp::NumberWriter& numbers)
    {
        using enum ArgumentType;
        QStringList matrices;
        for (const auto& [position, rotation, size, plane, node] : part.placements) {
            const QStringList arguments =
                plane.empty()
                    ? numbers.arguments({Vec3, Vec3, Vec3}, join(join(position, rotation), size))
                    : numbers.arguments({Vec4, Vec3, Vec3}, join(join(plane, position), size));
            matrices << (plane.empty() ? "fx::place(" : "fx::onPlane(") + arguments.join(", ") +
                            ')';
        }
        return matrices.join(" * ");
    }

    void writePart(const Part& part, cpp::NumberWriter& numbers)
    {
        using enum ArgumentType;
        line(cpp::comment(m_frame.nodes[part.node].name));
        const QString pass = part.space == Space::World    ? "pass"
                             : part.space == Space::Screen ? "pass.onScreen(false)"
                                                           : "pass.onScreen(true)";
        QString matrix = placement(part, numbers);
        QString material = ".color = " + numbers.argument(Vec4, part.color);
        if (part.specular != Number(0))
            material += ", .specular = " + numbers.argument(Float, {part.specular});
        QString volume;
        if (part.volume) {
            const QString name = "placement" + QString::number(++m_placements);
            line(QString("const glm::mat4 %1 = %2;").arg(name, std::exchange(matrix, name)));
            volume = QString(".volume(pass.model * %1, pass.lightPosition(%2), %3, %4)")
                         .arg(matrix, numbers.argument(Int, {part.volume->light}),
                              part.volume->capped ? "true" : "false",
                              numbers.argument(Float, {part.volume->length}));
        }
        for (const Piece& piece : m_assets.pieces(part)) {
            const auto [name, data] = meshData(part.mesh, *piece.mesh);
            const QString mesh =
                part.volume ? "fx::Mesh(" + member("Caster", name + "Caster", data) + volume + ')'
                            : member("Mesh", name, data);
            line(QString("renderer.draw(%1, %2, %3,").arg(pass, mesh, matrix));
            line("              {" + material +
                 (piece.image && !part.volume
                      ? ", .texture = &" + texture(part.texture, *piece.image)
                      : "") +
                 "});");
        }
    }

    /// A name for the mesh, and the C++ that gives its data.
    std::pair<QString, QString> meshData(const MeshSource& source, const fx::MeshData& mesh)
    {
        if (source.kind == MeshSource::Kind::Shape)
            return {source.name, "fx::" + source.name + "()"};
        const QString name = stored(&mesh, "mesh", [&] {
            return bytesOf(std::vector{std::uint32_t(mesh.vertices.size()),
                                       std::uint32_t(mesh.indices.size())}) +
                   bytesOf(mesh.vertices) + bytesOf(mesh.indices);
        });
        return {name, "fx::loadMesh(ASSETS \"/" + name + ".bin\")"};
    }

    QString texture(const QString& given, const fx::ImageData& image)
    {
        if (isBuiltInImage(given))
            return member("Texture", given, "fx::" + given + "()");
        const QString name = stored(&image, "image", [&] {
            return bytesOf(std::vector{image.width, image.height}) + bytesOf(image.pixels);
        });
        return member("Texture", name, "fx::loadImage(ASSETS \"/" + name + ".bin\")");
    }

    /// Puts an asset into the project once, and gives its name.
    QString stored(const void* asset, const QString& stem, const std::function<QByteArray()>& bytes)
    {
        const auto [entry, isNew] =
            m_stored.emplace(asset, stem + QString::number(m_stored.size() + 1));
        if (isNew)
            m_files["assets/" + entry->second + ".bin"] = bytes();
        return entry->second;
    }

    QString member(const QString& type, const QString& name, const QString& data)
    {
        if (m_declared.insert(name).second)
            m_members += QString("    fx::%1 %2{%3};\n").arg(type, name, data);
        return name;
    }

    void line(const QString& code) { m_functions += "        " + code + '\n'; }

    const Frame& m_frame;
    Assets& m_assets;
    Files m_files;
    QString m_members;
    QString m_functions;
    std::set<QString> m_declared;
    std::map<const void*, QString> m_stored;
    int m_placements = 0;
};

} // namespace

Files demoScene(const Scene& scene, const Frame& frame, Assets& assets)
{
    return SceneWriter(frame, assets).run(scene);
}

} // namespace frisket
