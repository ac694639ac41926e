#include "export/webgl/page_assets.h"

#include "export/common/image_files.h"

#include <QRegularExpression>

namespace frisket {

QString textElement(const QString& id, const QString& text)
{
    return QString("<script type=\"text/plain\" id=\"%1\">\n%2</script>\n").arg(id, text);
}

QString PageAssets::add(const SceneWriter& writer, QString script)
{
    std::map<QString, QString> ids;
    const auto isNew = [&](const QString& name, const QByteArray& bytes) {
        const auto [entry, isFirst] = m_ids.try_emplace(bytes);
        if (isFirst)
            entry->second = m_names.unique(name + "Data");
        ids[name + "Data"] = entry->second;
        return isFirst;
    };
    for (const auto& [name, bytes] : writer.meshes()) {
        if (isNew(name, bytes))
            m_elements += textElement(m_ids[bytes], bytes.toBase64() + '\n');
    }
    for (const auto& [name, image] : writer.images()) {
        if (const auto [suffix, bytes] = imageFile(*image); isNew(name, bytes))
            m_elements +=
                QString("<img hidden alt=\"\" id=\"%1\" src=\"data:image/%2;base64,%3\">\n")
                    .arg(m_ids[bytes], suffix == u".png" ? "png" : "jpeg", bytes.toBase64());
    }
    static const QRegularExpression use(R"re((?:loadMesh|texture)\("(\w+Data)")re");
    for (qsizetype from = 0;;) {
        const QRegularExpressionMatch match = use.match(script, from);
        if (!match.hasMatch())
            return script;
        from = match.capturedStart(1);
        if (const auto found = ids.find(match.captured(1)); found != ids.end())
            script.replace(from, match.capturedLength(1), found->second);
    }
}

} // namespace frisket
