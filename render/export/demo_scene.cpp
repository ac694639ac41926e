#include "export/demo_scene.h"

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
            bindings +=
                QString("        callbacks.%1 = [this](const fx::Pass& pass) { %1(pass); };\n")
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
        m_functions += QString("\n    void %1(const fx::Pass&%2)\n    {\n")
                           .arg(name, drawable.parts.empty() ? "" : " pass");
        cpp::NumberWriter numbers(m_frame, "pass.time",
                                  [this](const QString& code) { line(code); });
        for (const Part& part : drawable.parts)
            writePart(part, numbers);
        m_functions += "    }\n";
    }

    void writePart(const Part& part, cpp::NumberWriter& numbers)
    {
        using enum ArgumentType;
        line(cpp::comment(m_frame.nodes[part.node].name));
        QStringList matrices;
        for (const auto& [position, rotation, size] : part.placements) {
            const QStringList arguments{numbers.argument(Vec3, position),
                                        numbers.argument(Vec3, rotation),
                                        numbers.argument(Vec3, size)};
            matrices << "fx::place(" + arguments.join(", ") + ')';
        }
        QStringList material{".color = " + numbers.argument(Vec4, part.color)};
        if (part.specular != Number(0))
            material << ".specular = " + numbers.argument(Float, {part.specular});
        if (!part.texture.isEmpty())
            material << ".texture = &" + texture(part.texture);
        line(QString("renderer.draw(pass, %1, %2,").arg(mesh(part.shape), matrices.join(" * ")));
        line("              {" + material.join(", ") + "});");
    }

    QString mesh(const QString& shape) { return member("Mesh", shape, "fx::" + shape + "()"); }

    QString texture(const QString& name)
    {
        if (name == "checker")
            return member("Texture", name, "fx::checker()");
        const auto [entry, isNew] =
            m_images.emplace(name, "image" + QString::number(m_images.size() + 1));
        const QString file = entry->second + ".rgba";
        if (isNew) {
            const fx::ImageData& image = *m_assets.image(name).data;
            m_files["assets/" + file] =
                bytesOf(std::vector<std::int32_t>{image.width, image.height}) +
                bytesOf(image.pixels);
        }
        return member("Texture", entry->second, "fx::loadImage(ASSETS \"/" + file + "\")");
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
    std::map<QString, QString> m_images;
};

} // namespace

Files demoScene(const Scene& scene, const Frame& frame, Assets& assets)
{
    return SceneWriter(frame, assets).run(scene);
}

} // namespace frisket
