#include "panels/scene_panel.h"

#include "base/tr.h"
#include "nodes/catalogue.h"
#include "nodes/describe.h"
#include "widgets/number_edit.h"

#include <QFormLayout>
#include <QPushButton>

namespace frisket {
namespace {

Value toValue(double number)
{
    return number;
}

template <int N>
Value toValue(const glm::vec<N, double>& vector)
{
    return Components(&vector[0], &vector[0] + N);
}

void assign(double& number, const Value& value)
{
    number = std::get<double>(value);
}

template <int N>
void assign(glm::vec<N, double>& vector, const Value& value)
{
    std::copy_n(std::get<Components>(value).begin(), N, &vector[0]);
}

} // namespace

ScenePanel::ScenePanel(Document& document, QWidget* parent) : Form(document, parent)
{
    setAccessibleName(tr("Scene"));
    connect(&document, &Document::sceneChanged, this, &ScenePanel::follow);
    follow();
}

template <class Reach>
void ScenePanel::addMember(Parameter parameter, Reach reach)
{
    parameter.title = parameterTitle(parameter.name);
    addField(
        parameter, [this, reach] { return toValue(*reach(m_document.graph().scene)); },
        [this, reach](EditBuilder& edit, const Value& value) {
            Scene scene = m_document.graph().scene;
            assign(*reach(scene), value);
            if (const std::optional<QString> fault = cameraFault(scene.camera))
                emit m_document.refused(Tr::tr("Can't set the camera so: %1.").arg(*fault));
            else
                edit.scene() = scene;
        });
}

void ScenePanel::follow()
{
    const Scene& scene = m_document.graph().scene;
    if (std::exchange(m_lightCount, scene.lights.size()) != scene.lights.size()) {
        clearRows();
        addText(
            "title", tr("Title"), [&scene] { return scene.title; },
            [](EditBuilder& edit, const QString& text) { edit.scene().title = text; });
        addText(
            "description", tr("Description"), [&scene] { return scene.description; },
            [](EditBuilder& edit, const QString& text) { edit.scene().description = text; });
        addField(
            {.name = "stencil buffer",
             .kind = Parameter::Kind::Switch,
             .initial = true,
             .help = tr("Off shows what a window that asked for no stencil bits does."),
             .title = tr("Stencil buffer")},
            [&scene] { return scene.stencilBits > 0; },
            [](EditBuilder& edit, const Value& on) {
                edit.scene().stencilBits = std::get<bool>(on) ? 8 : 0;
            });
        addCamera();
        for (int i = 0; i < std::ssize(scene.lights); ++i)
            addLight(i);
        if (scene.lights.size() < fx::maxLights)
            addButton(tr("Add a light"), [](Scene& changed) { changed.lights.emplace_back(); });
    }
    refresh();
}

void ScenePanel::addCamera()
{
    addParagraph(tr("<b>Camera</b>"));
    addMember(param::vector("eye", {0, 0, 0}, tr("Where the camera is (gluLookAt).")),
              [](auto& scene) { return &scene.camera.eye; });
    addMember(param::vector("target", {0, 0, 0}, tr("What it looks at (gluLookAt).")),
              [](auto& scene) { return &scene.camera.target; });
    addMember(param::real("fov", 0, tr("The vertical angle, in degrees (gluPerspective)."), 1),
              [](auto& scene) { return &scene.camera.fov; });
    addMember(param::real("near", 0, tr("The nearest distance drawn (gluPerspective).")),
              [](auto& scene) { return &scene.camera.zNear; });
    addMember(param::real("far", 0, tr("The farthest distance drawn (gluPerspective)."), 1),
              [](auto& scene) { return &scene.camera.zFar; });
}

void ScenePanel::addLight(int index)
{
    addParagraph(tr("<b>Light %1</b>").arg(index));
    addMember(param::vector("position", {0, 0, 0, 0},
                            tr("With 0 last, the direction towards the light; with 1, its place "
                               "(glLightfv).")),
              [index](auto& scene) { return &scene.lights[index].position; });
    addMember(param::color("color", {0, 0, 0}, tr("Its colour and strength (glLightfv).")),
              [index](auto& scene) { return &scene.lights[index].color; });
    addButton(tr("Remove light %1").arg(index),
              [index](Scene& scene) { scene.lights.erase(scene.lights.begin() + index); });
}

void ScenePanel::addButton(const QString& text, const std::function<void(Scene&)>& change)
{
    auto* button = new QPushButton(text);
    rows().addRow(QString(), button);
    connect(button, &QPushButton::clicked, this, [this, text, change] {
        m_document.edit(text, [&](EditBuilder& edit) { change(edit.scene()); });
    });
}

} // namespace frisket
