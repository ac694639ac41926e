#include "document/asset_loader.h"

namespace frisket {
namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

AssetLoader::AssetLoader(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &SettledWatcher::settled, this, &AssetLoader::lookForChanges);
}

QStringList AssetLoader::loading() const
{
    QStringList names;
    for (const auto& [key, request] : m_loading)
        names << QFileInfo(key.second).fileName();
    return names;
}

void AssetLoader::follow(const Frame& frame)
{
    const auto watchOnce = [this](const QString& path) {
        if (!path.isEmpty() && !isBuiltInImage(path) && !m_stamps.contains(path))
            watch(path);
    };
    m_shaderFiles = frame.shaderFiles;
    std::ranges::for_each(m_shaderFiles, watchOnce);
    std::ranges::for_each(frame.images, watchOnce, &ImageSource::name);
    for (const Drawable& drawable : frame.drawables) {
        for (const Part& part : drawable.parts) {
            if (part.mesh.isFile() && !builtInModels().contains(part.mesh.name) &&
                !m_assets.has(part.mesh) && !m_loading.contains(part.mesh.key()))
                load(part.mesh.key());
            watchOnce(part.texture);
        }
    }
}

void AssetLoader::clear()
{
    m_assets = Assets({}, Assets::Models::Supplied);
    m_modelFiles.clear();
    m_loading.clear();
    m_stamps.clear();
    m_watcher.removeAll();
    emit loadingChanged();
}

void AssetLoader::load(const Key& key)
{
    watch(key.second);
    m_modelFiles[key] << key.second;
    const auto deliver = [this, key, request = m_loading[key] = ++m_requests](const Model& model) {
        if (!m_loading.contains(key) || m_loading.at(key) != request)
            return;
        m_loading.erase(key);
        m_modelFiles[key] = model.files;
        for (const QString& file : model.files)
            watch(file);
        m_assets.supply({key.first, key.second}, model);
        emit loadingChanged();
        emit assetsChanged();
    };
    m_pool.start([this, key, deliver] {
        QMetaObject::invokeMethod(
            this,
            [deliver, model = readMeshFile(key.first, key.second, m_closing)] { deliver(model); });
    });
    emit loadingChanged();
}

void AssetLoader::watch(const QString& path)
{
    m_stamps.try_emplace(path, stampOf(path));
    // The folder tells of a file that is replaced, or that turns up.
    for (const QString& each : {path, QFileInfo(path).path()}) {
        if (const QFileInfo file(each); file.exists() && file.isNativePath())
            m_watcher.addPath(each);
    }
}

void AssetLoader::lookForChanges()
{
    QStringList changed;
    for (auto& [path, stamp] : m_stamps) {
        if (std::exchange(stamp, stampOf(path)) != stampOf(path))
            changed << path;
    }
    for (const QString& path : changed) {
        watch(path);
        m_assets.forgetImage(path);
    }
    for (const auto& [key, files] : m_modelFiles) {
        if (std::ranges::any_of(files, [&](const QString& file) { return changed.contains(file); }))
            load(key);
    }
    if (std::ranges::any_of(m_shaderFiles,
                            [&](const QString& file) { return changed.contains(file); }))
        emit glslChanged();
    else if (!changed.empty())
        emit assetsChanged();
}

} // namespace frisket
