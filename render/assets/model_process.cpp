#include "assets/model_process.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"
#include "frame/frame.h"

#include <QDataStream>
#include <QFile>
#include <QLocale>
#include <QProcess>

#include <thread>

namespace frisket {
namespace {

QString modelProgram;
constexpr int outOfTime = 124;

/// Either end of the pipe. Both are one program, so plain values go as their bytes.
class ModelPipe {
public:
    explicit ModelPipe(QIODevice& device, bool writes) : m_stream(&device), m_writes(writes) {}

    /// Whether all of it went through.
    bool pass(Model& model)
    {
        passTexts(model.fault, model.files, model.notes);
        passSize(model.parts);
        for (ModelPart& part : model.parts) {
            passTexts(part.name, part.given);
            passBytes(&part.parent);
        }
        passSize(model.pieces);
        for (Piece& piece : model.pieces) {
            passBytes(&piece.blends);
            if (fx::MeshData* mesh = passPointer(piece.mesh)) {
                passItems(mesh->vertices);
                passItems(mesh->indices);
            }
            if (std::vector<Region>* regions = passPointer(piece.regions)) {
                passSize(*regions);
                for (Region& region : *regions) {
                    passTexts(region.part, region.material);
                    passBytes(&region.count);
                }
            }
            if (fx::ImageData* image = passPointer(piece.image)) {
                passBytes(&image->width);
                passBytes(&image->height);
                passBytes(&image->lookup);
                passItems(image->pixels);
                passItems(image->file);
            }
        }
        return m_stream.status() == QDataStream::Ok;
    }

private:
    template <typename... Texts>
    void passTexts(Texts&... texts)
    {
        if (m_writes)
            (m_stream << ... << texts);
        else
            (m_stream >> ... >> texts);
    }

    template <typename T>
    void passBytes(T* first, std::size_t count = 1)
    {
        static_assert(std::is_trivially_copyable_v<T>);
        auto* bytes = reinterpret_cast<char*>(first);
        const auto size = static_cast<int>(count * sizeof(T));
        if ((m_writes ? m_stream.writeRawData(bytes, size) : m_stream.readRawData(bytes, size)) !=
            size)
            m_stream.setStatus(QDataStream::ReadPastEnd);
    }

    template <typename T>
    void passSize(std::vector<T>& items)
    {
        std::size_t size = items.size();
        passBytes(&size);
        items.resize(m_stream.status() == QDataStream::Ok ? size : 0);
    }

    template <typename T>
    void passItems(std::vector<T>& items)
    {
        passSize(items);
        passBytes(items.data(), items.size());
    }

    template <typename T>
    T* passPointer(std::shared_ptr<const T>& pointer)
    {
        bool exists = pointer != nullptr;
        passBytes(&exists);
        if (exists && !pointer)
            pointer = std::make_shared<T>();
        return const_cast<T*>(pointer.get());
    }

    QDataStream m_stream;
    bool m_writes;
};

} // namespace

void setModelProgram(const QString& program)
{
    modelProgram = program;
}

Model readModel(const QString& path, bool fit, const Stop& stop)
{
    if (modelProgram.isEmpty() || builtInModels().contains(path))
        return readModelHere(path, fit);

    QProcess reader;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", QLocale().name());
    reader.setProcessEnvironment(environment);
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(modelProgram, QStringList{modelCommand} + QStringList(fit ? 1 : 0, "--fit") +
                                   QStringList{"--", path});
    if (!reader.waitForStarted())
        return unreadModel(path, modelProgram + ": " + reader.errorString());
    while (reader.state() != QProcess::NotRunning) {
        if (stop.isRequested())
            reader.kill();
        reader.waitForFinished(100);
    }

    const int status = reader.exitStatus() == QProcess::NormalExit ? reader.exitCode() : -1;
    Model model;
    if (status == 0 && ModelPipe(reader, false).pass(model))
        return model;
    return unreadModel(path, status == outOfTime
                                 ? Tr::tr("it was still being read after the limit of %1 seconds")
                                       .arg(limits::modelSeconds)
                                 : Tr::tr("the reader crashed on it, so it is probably damaged"));
}

void serveModel(const QString& path, bool fit)
{
    // The limit is kept here, so that it holds if the program that asked has gone.
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(limits::modelSeconds));
        std::_Exit(outOfTime);
    }).detach();
    Model model = readModelHere(path, fit);
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || !ModelPipe(output, true).pass(model) ||
        !output.flush())
        throw Error(output.errorString());
}

} // namespace frisket
