#include "assets/model.h"

#include "assets/images.h"
#include "assets/model_builder.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"
#include "frame/frame.h"

#include <runtime/shapes.h>

#include <QFileInfo>

namespace frisket {
namespace {

void readInto(ModelBuilder& builder)
{
    if (builtInModels().contains(builder.path())) {
        buildOwnModel(builder);
        return;
    }
    const QFileInfo file(builder.path());
    if (!isModelFile(builder.path()))
        throw Error(Tr::tr("its name must end in one of .%1").arg(modelSuffixes().join(", .")));
    if (!file.isFile())
        throw Error(Tr::tr("there is no such file"));
    if (file.size() > qint64{limits::modelMebibytes} << 20)
        throw Error(Tr::tr("it is larger than the limit of %1 MiB").arg(limits::modelMebibytes));
    if (file.suffix().startsWith("gl", Qt::CaseInsensitive))
        readGltf(builder);
    else
        readWithAssimp(builder);
}

} // namespace

Model readModelHere(const QString& path, bool fit)
{
    ModelBuilder builder(path);
    try {
        readInto(builder);
        return builder.finish(fit);
    } catch (const std::exception& error) {
        Model model = unreadModel(path, QString::fromUtf8(error.what()));
        model.files = builder.files();
        return model;
    }
}

Model unreadModel(const QString& path, const QString& why)
{
    return {.pieces = {{std::make_shared<fx::MeshData>(fx::cube()),
                        std::make_shared<fx::ImageData>(placeholderImage())}},
            .fault = Tr::tr("%1: can't read the model: %2").arg(path, why),
            .files = {path}};
}

const QStringList& modelSuffixes()
{
    static const QStringList suffixes{"obj", "gltf", "glb", "fbx", "dae", "stl", "ply"};
    return suffixes;
}

bool isModelFile(const QString& path)
{
    return modelSuffixes().contains(QFileInfo(path).suffix().toLower());
}

} // namespace frisket
