#include "assets/wavefront.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/tr.h"
#include "frame/gl_enums.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace frisket {
namespace {

/// Windows programs write their own code page, which findNamedFile works out from Latin-1.
QString textOfLine(const QByteArray& bytes)
{
    return bytes.isValidUtf8() ? QString::fromUtf8(bytes) : QString::fromLatin1(bytes);
}

/// Assimp counts a vertex's numbers by their first digits, and misses one written as ".9".
void appendWithLeadingZeros(QByteArray& text, QByteArrayView line)
{
    qsizetype done = 0;
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (line[i] == '.' && (line[i - 1] == ' ' || line[i - 1] == '\t'))
            text.append(line.first(i).sliced(std::exchange(done, i))).append('0');
    }
    text.append(line.sliced(done));
}

/// As many numbers as the text begins with, over `numbers`.
glm::vec3 numbersIn(const QString& text, glm::vec3 numbers)
{
    const QStringList words = text.simplified().replace(',', '.').split(' ');
    bool isNumber = true;
    for (int i = 0; isNumber && i < std::min<qsizetype>(words.size(), 3); ++i) {
        if (const float number = words[i].toFloat(&isNumber); isNumber && std::isfinite(number))
            numbers[i] = number;
    }
    return numbers;
}

/// What follows map_Kd or its kin.
struct MapStatement {
    explicit MapStatement(QString text) : file(std::move(text))
    {
        static const QRegularExpression option(
            R"(^-(?|([ost])((?:\s+[-+]?[\d.,]+(?:e[-+]?\d+)?){1,3})|(mm)(\s+\S+\s+\S+)|(\w+)(\s+\S+))\s+)");
        for (auto found = option.match(file); found.hasMatch(); found = option.match(file)) {
            options[found.captured(1)] = found.captured(2).trimmed();
            file = file.mid(found.capturedEnd());
        }
    }

    QString file;
    std::map<QString, QString> options;
};

} // namespace

QByteArray readUtf8(const QString& path)
{
    const QByteArray bytes = readFile(path, limits::modelMebibytes);
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked).decode(bytes)).toUtf8() : bytes;
}

Wavefront::Wavefront(ModelBuilder& builder) : m_builder(builder)
{
    const QByteArray text = readUtf8(builder.path()).replace("\\\r\n", " ").replace("\\\n", " ");
    m_geometry.reserve(text.size() + 1);
    for (const auto* start = text.begin(); start < text.end();) {
        const auto* end =
            std::find_if(start, text.end(), [](char c) { return c == '\n' || c == '\r'; });
        const QByteArrayView line = QByteArrayView(std::exchange(start, end + 1), end).trimmed();
        m_namesMaterials = m_namesMaterials || line.startsWith("usemtl");
        if (line.startsWith("cstype"))
            builder.omit(Omission::Curves);
        if (line.startsWith("mtllib"))
            readLibraries(textOfLine(line.sliced(6).trimmed().toByteArray()));
        else if (line.startsWith('v'))
            appendWithLeadingZeros(m_geometry, line);
        else if (line.startsWith("o "))
            m_geometry += "o " + line.sliced(2).toByteArray().simplified().replace(' ', keptSpace);
        else
            m_geometry += line;
        if (!line.isEmpty())
            m_geometry += '\n';
    }
}

void Wavefront::readLibraries(const QString& names)
{
    // Spaces part the names, but Blender writes one name with spaces in it. And people rename a
    // model together with its library, which leaves the old name in the text.
    static const QRegularExpression between(R"((?<=\.mtl)\s+)",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : names.split(between)) {
        QString path = m_builder.find(name);
        if (!QFileInfo(path).isFile()) {
            path = m_builder.find(QFileInfo(m_builder.path()).completeBaseName() + ".mtl");
            m_builder.note(
                QFileInfo(path).isFile()
                    ? Tr::tr("%1 is missing, so the materials of %2 are used.")
                          .arg(name, QFileInfo(path).fileName())
                    : Tr::tr("%1 is missing, so its materials are plain grey.").arg(name));
        }
        if (QFileInfo(path).isFile())
            readLibrary(path);
    }
}

void Wavefront::readLibrary(const QString& path)
{
    static const QRegularExpression statement(R"(^\s*(\w+)\s*(.*))");
    // The format multiplies Kd by the map. These tools show the map alone, whatever Kd they write.
    static const QRegularExpression byReplacer(R"(^#.*(Blender|3ds Max))");
    const QList<QByteArray> lines = readUtf8(path).replace('\r', '\n').split('\n');
    const QString folder =
        QFileInfo(m_builder.path()).dir().relativeFilePath(QFileInfo(path).absolutePath());
    const Entry blank{folder == "." ? QString() : folder + '/',
                      textOfLine(lines.front()).contains(byReplacer)};
    Entry* entry = nullptr;
    for (const QByteArray& bytes : lines) {
        const QRegularExpressionMatch line = statement.match(textOfLine(bytes));
        const QString keyword = line.captured(1).toLower();
        if (keyword == "newmtl")
            entry = &(m_materials[m_lastDefined = line.captured(2).trimmed()] = blank);
        else if (entry)
            entry->statements[keyword] = line.captured(2).trimmed();
    }
}

std::optional<ModelMaterial> Wavefront::use(const QByteArray& given, bool isMadeUp)
{
    // A file that names no material has always got its library's last.
    const QString name = m_namesMaterials ? textOfLine(given) : m_lastDefined;
    const auto found = m_materials.find(name);
    if (found == m_materials.end() && isMadeUp)
        return std::nullopt;
    if (found == m_materials.end() && !m_materials.empty() && name != u"(null)" && name != u"None")
        m_builder.note(Tr::tr("It doesn't define the material %1, which is plain grey.").arg(name));
    Entry entry = found == m_materials.end() ? Entry() : found->second;
    Statements& says = entry.statements;
    for (const auto& [keywords, omission] :
         {std::pair(QStringList{"bump", "map_bump", "norm", "map_kn", "disp", "map_disp"},
                    Omission::NormalMaps),
          {{"map_ks", "map_ns", "map_pr", "map_pm", "refl", "map_refl"}, Omission::ShineMaps},
          {{"map_ke", "map_emissive"}, Omission::Emission}}) {
        if (std::ranges::any_of(keywords, [&](const QString& each) { return says.contains(each); }))
            m_builder.omit(omission);
    }
    if (numbersIn(says["ke"], {}) != glm::vec3(0))
        m_builder.omit(Omission::Emission);

    MapStatement map(says["map_kd"]);
    const MapStatement mask(says["map_d"]);
    if (map.file.isEmpty())
        map.options = mask.options;
    const auto inFolder = [&](const QString& file) {
        return file.isEmpty() || QDir::isAbsolutePath(file) ? file : entry.folder + file;
    };
    ModelMaterial material{.texture = {.name = inFolder(map.file)}};
    if (mask.file != map.file)
        material.texture.mask = inFolder(mask.file);
    if (map.options["clamp"] == "on")
        material.texture.lookup.wrapS = material.texture.lookup.wrapT = glValue("CLAMP_TO_EDGE");
    const glm::vec3 scale = numbersIn(map.options["s"], glm::vec3(1));
    const glm::vec3 offset = numbersIn(map.options["o"], {});
    material.uvTransform = {scale.x, 0, 0, 0, scale.y, 0, offset.x, offset.y, 1};

    const bool isMapped = !map.file.isEmpty();
    const glm::vec3 diffuse =
        numbersIn(says["kd"], glm::vec3(numbersIn(says["kd"], glm::vec3(isMapped ? 1 : 0.6F)).x));
    // Maya writes black for a colour that comes from a map.
    const bool isReplaced = isMapped && (entry.mapReplacesColor || diffuse == glm::vec3(0));
    // Tr is 1 less d, but MeshLab writes Tr 1 for what is opaque.
    const float transparency = numbersIn(says["tr"], {}).x;
    const float alpha = numbersIn(says["d"], glm::vec3(transparency < 1 ? 1 - transparency : 1)).x;
    material.color = {isReplaced ? glm::vec3(1) : diffuse, alpha};
    if (alpha < 1 || !mask.file.isEmpty())
        material.alpha = ModelMaterial::Alpha::Blended;
    return material;
}

} // namespace frisket
