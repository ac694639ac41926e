// Whose each file is, by the names that course platforms give.
#pragma once

#include "teaching/handed_files.h"

namespace frisket {

enum class Platform { None, Moodle, Canvas };

struct Student {
    Platform platform = Platform::None;
    QString id{}; ///< The platform's. Without one, the name of the folder or the file.
    QString name{};

    bool operator==(const Student&) const = default;
};

struct Submission {
    Student student;
    /// Their graphs. If there is none, one file whose fault says what there is.
    std::vector<HandedFile> files{};
};

/// Every file belongs to one. Throws an Error if there is none.
[[nodiscard]] std::vector<Submission> submissionsIn(const QString& input,
                                                    const QStringList& ignored);

/// All of the input, as one student's.
[[nodiscard]] Submission oneSubmissionIn(const QString& input, const QStringList& ignored);

} // namespace frisket
