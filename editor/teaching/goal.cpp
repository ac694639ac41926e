#include "teaching/goal.h"

#include "analysis/fate_probe.h"
#include "base/tr.h"
#include "gl/picture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace frisket {
namespace {

constexpr int pixelCount = gradedSize.width() * gradedSize.height();

/// Calls `visit` with each member that a student's copy keeps, and its key.
template <class L, class S, class Visit>
void forEachKept(L& layer, S& style, const Visit& visit)
{
    visit("step", layer.step);
    visit("kind", layer.kind);
    visit("inWindow", layer.inWindow);
    visit("object", layer.object);
    visit("name", layer.name);
    visit("low", layer.low);
    visit("high", layer.high);
    visit("seen", layer.seen);
    visit("flat", layer.isFlat);
    visit("volume", layer.isVolume);
    visit("program", layer.hasProgram);
    visit("seeThrough", layer.isSeeThrough);
    visit("pose", layer.pose);
    visit("dark", layer.darkLights);
    visit("color", layer.color);
    visit("fixesColor", style.fixesColor);
    visit("fixesWidth", style.fixesWidth);
    visit("overrides", style.overridesColor);
    visit("specular", style.specular);
    visit("ambient", style.ambient);
    visit("growth", style.growth);
    visit("enlargement", style.enlargement);
    visit("lineWidth", style.lineWidth);
}

QJsonObject layerJson(const Layer& layer, const Style& style)
{
    QJsonObject object;
    forEachKept(layer, style, [&]<class T>(const char* key, const T& value) {
        if constexpr (std::is_same_v<T, QString>) {
            object[key] = value;
        } else if constexpr (std::is_class_v<T>) {
            QJsonArray numbers;
            for (int i = 0; i < T::length(); ++i)
                numbers << value[i];
            object[key] = numbers;
        } else {
            object[key] = static_cast<double>(value);
        }
    });
    if (style.texture)
        object["texture"] = *style.texture;
    QJsonObject uniforms;
    for (const auto& [name, numbers] : style.uniforms)
        uniforms[name.c_str()] = QJsonArray::fromVariantList({numbers.begin(), numbers.end()});
    object["uniforms"] = uniforms;
    return object;
}

void readLayer(const QJsonObject& object, Layer& layer, Style& style)
{
    forEachKept(layer, style, [&]<class T>(const char* key, T& value) {
        if constexpr (std::is_same_v<T, QString>) {
            value = object[key].toString();
        } else if constexpr (std::is_class_v<T>) {
            for (int i = 0; i < T::length(); ++i)
                value[i] = static_cast<float>(object[key][i].toDouble());
        } else if constexpr (std::is_floating_point_v<T>) {
            value = static_cast<T>(object[key].toDouble());
        } else {
            value = static_cast<T>(object[key].toInt());
        }
    });
    layer.pose = std::clamp(layer.pose, Pose::AsItIs, Pose::Moved);
    if (const QString name = object["texture"].toString("?");
        name.isEmpty() || isBuiltInImage(name))
        style.texture = name;
    const QJsonObject uniforms = object["uniforms"].toObject();
    for (const QString& name : uniforms.keys()) {
        for (const QJsonValue number : uniforms[name].toArray())
            style.uniforms[name.toStdString()].push_back(static_cast<float>(number.toDouble()));
    }
}

QByteArray fatesOf(Easel& easel, FateProbe& probe, const Take& take, const Layer& layer)
{
    FlatStep step = take.steps[layer.step];
    step.parts = {step.parts[layer.part]};
    const std::vector<Fate> fates =
        probe.fates(step, easel.assets, easel.goal.after(take.shot(easel.assets), layer.step));
    return {reinterpret_cast<const char*>(fates.data()), std::ssize(fates)};
}

} // namespace

std::vector<Touch> Goal::touchesAt(QPoint pixel) const
{
    std::vector<Touch> touches;
    const int place = pixel.y() * gradedSize.width() + pixel.x();
    for (std::size_t i = 0; i < fates.size(); ++i) {
        const Layer& layer = layers[i];
        const Fate fate = layer.kind == Layer::Kind::Clear  ? Fate::Cleared
                          : layer.kind == Layer::Kind::Blit ? Fate::Copied
                          : place < fates[i].size()         ? static_cast<Fate>(fates[i][place])
                                                            : Fate::None;
        if (layer.inWindow && fate != Fate::None)
            touches.push_back({layer, fate, layer.name.isEmpty() ? fateTitle(fate) : layer.name});
    }
    return touches;
}

Goal goalOf(Easel& easel, const Graph& solution,
            const std::shared_ptr<const CompiledGraph>& compiled, const Viewpoint& view,
            const QStringList& exact)
{
    Take take(solution, compiled, view, easel.assets);
    return {view, shoot(easel.goal, easel.assets, take, take.steps), take.layers,
            stylesOf(take, solution, exact), std::move(take)};
}

Viewpoint packed(Easel& easel, const Goal& goal)
{
    constexpr int mostFates = 64;
    const Take& take = goal.take.value();
    shoot(easel.goal, easel.assets, take, take.steps);
    FateProbe probe(easel.goal.executor());
    const auto isAskedAbout = [](const Layer& layer) {
        return layer.kind == Layer::Kind::Paint && layer.inWindow;
    };
    const bool hasFates = std::ranges::count_if(goal.layers, isAskedAbout) <= mostFates;
    QJsonArray layers;
    for (std::size_t i = 0; i < goal.layers.size(); ++i) {
        if (goal.layers[i].kind == Layer::Kind::Mark && goal.styles[i].growth == 0 &&
            goal.styles[i].enlargement == 1)
            continue;
        QJsonObject object = layerJson(goal.layers[i], goal.styles[i]);
        if (hasFates && isAskedAbout(goal.layers[i]))
            object["fates"] = QString::fromLatin1(
                qCompress(fatesOf(easel, probe, take, goal.layers[i])).toBase64());
        layers << object;
    }
    Viewpoint view = goal.view;
    view.goal = encodeImage(goal.picture, ".png");
    view.layers = qCompress(QJsonDocument(layers).toJson(QJsonDocument::Compact));
    return view;
}

Goal unpacked(const Viewpoint& view)
{
    const auto expanded = [](const QByteArray& bytes, quint32 most) {
        if (!bytes.isEmpty() && (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.data()) > most))
            throw Error(Tr::tr("The goal in this file is damaged. Start again from the starter."));
        return bytes.isEmpty() ? bytes : qUncompress(bytes);
    };
    Goal goal{view, QImage::fromData(view.goal, "PNG")};
    for (const QJsonValue each :
         QJsonDocument::fromJson(expanded(view.layers, 64U << 20)).array()) {
        readLayer(each.toObject(), goal.layers.emplace_back(), goal.styles.emplace_back());
        goal.fates.push_back(
            expanded(QByteArray::fromBase64(each["fates"].toString().toLatin1()), pixelCount));
    }
    if (std::ranges::all_of(goal.fates, &QByteArray::isEmpty))
        goal.fates.clear();
    return goal;
}

} // namespace frisket
