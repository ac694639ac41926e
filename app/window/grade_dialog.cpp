#include "window/grade_dialog.h"

#include "teaching/batch.h"
#include "window/dialogs.h"
#include "window/path_edit.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>
#include <QUrl>

namespace frisket {

GradeDialog::GradeDialog(const QString& assignment, QWidget* parent)
    : QDialog(parent), m_assignment(new PathEdit("assignment", tr("Assignment"), assignment,
                                                 tr("Frisket graphs (*.frisket);;All files (*)"))),
      m_folder(new PathEdit("folder", tr("Submissions"), QString())),
      m_gradebook(new PathEdit("gradebook", tr("Gradebook"), QString(), tr("Tables (*.csv)"))),
      m_column(new QLineEdit),
      m_output(new PathEdit("output", tr("Marks"), QDir::home().filePath("marks"))),
      m_progress(new QProgressBar), m_table(new QTreeWidget), m_status(new QLabel)
{
    setWindowTitle(tr("Grade a Class"));
    m_table->setHeaderLabels({tr("File"), tr("Score"), tr("Mistakes")});
    m_table->setRootIsDecorated(false);
    m_table->setColumnWidth(0, 280);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_start = buttons->addButton(tr("&Grade"), QDialogButtonBox::ActionRole);
    m_report = buttons->addButton(tr("Open the &Report"), QDialogButtonBox::ActionRole);
    m_report->setObjectName("report");
    m_report->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Assignment"), m_assignment);
    auto* zip = new QPushButton(tr("Zip…"));
    auto* input = new QHBoxLayout;
    input->addWidget(m_folder);
    input->addWidget(zip);
    form->addRow(tr("Submissions"), input);
    form->addRow(tr("Gradebook"), m_gradebook);
    m_column->setPlaceholderText(tr("Only for a gradebook with several assignments"));
    form->addRow(tr("Its column"), m_column);
    form->addRow(tr("Marks"), m_output);
    for (QWidget* row : QWidgetList{m_progress, m_table, m_status, buttons})
        form->addRow(row);
    m_start->setDefault(true);
    resize(720, 500);
    connect(zip, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Submissions"), {}, "*.zip");
            !path.isEmpty())
            m_folder->setText(path);
    });
    connect(m_start, &QPushButton::clicked, this,
            [this] { attempt(this, tr("Can't grade"), [this] { start(); }); });
    connect(m_report, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(m_report->property("url").toUrl()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void GradeDialog::start()
{
    Batch batch{m_assignment->path(), m_folder->path(), m_output->path(),
                program.isEmpty() ? QCoreApplication::applicationFilePath() : program};
    if (!m_gradebook->text().isEmpty())
        batch.gradebook = m_gradebook->path();
    batch.column = m_column->text().trimmed();
    if (QDir(batch.output).exists("marks.csv") && !mayReplace(this, {"marks.csv", "report.html"}))
        return;
    batch.progress = [this](const QString& file, const Marks& marks, int done, int total) {
        QMetaObject::invokeMethod(
            this, [this, file, marks, done, total] { add(file, marks, done, total); });
    };
    m_table->clear();
    m_status->clear();
    m_progress->setRange(0, 0);
    m_start->setEnabled(false);
    m_report->setEnabled(false);
    m_report->setProperty("url", QUrl::fromLocalFile(QDir(batch.output).filePath("report.html")));
    m_worker.start([this, batch](const Stop& stop) mutable {
        batch.stop = stop;
        QStringList lines;
        bool isDone = false;
        try {
            const Graded graded = grade(batch);
            lines << tr("Submissions marked: %1. See marks.csv and report.html in %2.")
                         .arg(QString::number(graded.rows.size()), batch.output)
                  << graded.warnings.mid(0, 8);
            isDone = true;
        } catch (const std::exception& error) {
            lines << QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this,
                                  [this, lines, isDone] { finish(lines.join('\n'), isDone); });
    });
}

void GradeDialog::finish(const QString& status, bool isDone)
{
    m_status->setText(status);
    m_progress->setMaximum(std::max(m_progress->maximum(), 1));
    m_start->setEnabled(true);
    m_report->setEnabled(isDone);
}

void GradeDialog::add(const QString& file, const Marks& marks, int done, int total)
{
    m_progress->setMaximum(total);
    m_progress->setValue(done);
    auto* row = new QTreeWidgetItem({file, {}, marks.fault + marks.codes().join(", ")});
    row->setData(1, Qt::DisplayRole, marks.score());
    m_table->addTopLevelItem(row);
}

} // namespace frisket
