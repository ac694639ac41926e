// What OBJ and MTL files mean as modelling tools write them, where Assimp reads them otherwise.
#pragma once

#include "assets/model_builder.h"

namespace frisket {

/// Without a byte order mark, which Assimp would take as part of the first line.
[[nodiscard]] QByteArray readUtf8(const QString& path);

/// An OBJ file's geometry, for Assimp to parse, and its materials.
class Wavefront {
public:
    /// Stands for a space in an object's name, of which Assimp would read only the first word.
    static constexpr char keptSpace = '\x1F';

    explicit Wavefront(ModelBuilder& builder);

    [[nodiscard]] QByteArray takeGeometry() { return std::move(m_geometry); }
    /// Also tells the builder what that material has that is left out.
    /// Nothing if Assimp made the name up, for faces that have no material.
    [[nodiscard]] std::optional<ModelMaterial> use(const QByteArray& given, bool isMadeUp);

private:
    using Statements = std::map<QString, QString>; ///< By keyword, in lower case.

    struct Entry {
        QString folder; ///< Of its library, from the model's.
        bool mapReplacesColor = false;
        Statements statements{};
    };

    void readLibraries(const QString& names);
    void readLibrary(const QString& path);

    ModelBuilder& m_builder;
    QByteArray m_geometry;
    std::map<QString, Entry> m_materials;
    QString m_lastDefined;
    bool m_namesMaterials = false;
};

} // namespace frisket
