#include "window/export_dialog.h"

#include "export/folder.h"
#include "window/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

namespace frisket {

ExportDialog::ExportDialog(Graph graph, const QString& target, const QString& folder,
                           QWidget* parent)
    : QDialog(parent), m_graph(std::move(graph)), m_targets(new QComboBox),
      m_folder(new QLineEdit(folder)), m_report(new QPlainTextEdit), m_difference(new QLabel)
{
    setWindowTitle(tr("Export"));
    for (const ExportTarget& each : exportTargets())
        m_targets->addItem(each.name + ": " + each.title, each.name);
    m_targets->setCurrentIndex(m_targets->findData(target));
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(tr("Folder"));
    m_report->setReadOnly(true);
    m_report->setTabChangesFocus(true);
    m_report->setAccessibleName(tr("Report"));
    auto* choose = new QPushButton(tr("&Browse…"));
    auto* place = new QHBoxLayout;
    place->addWidget(m_folder, 1);
    place->addWidget(choose);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_verify = buttons->addButton(tr("&Verify"), QDialogButtonBox::ActionRole);
    m_verify->setObjectName("verify");
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Target"), m_targets);
    form->addRow(tr("Folder"), place);
    form->addRow(m_report);
    form->addRow(m_difference);
    form->addRow(buttons);
    m_export->setDefault(true);
    resize(640, 320);

    connect(m_targets, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_verify, &QPushButton::clicked, this, &ExportDialog::startVerifying);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    prepare();
}

QString ExportDialog::target() const
{
    return m_targets->currentData().toString();
}

QString ExportDialog::folder() const
{
    QString path = m_folder->text().trimmed();
    if (path == "~" || path.startsWith("~/"))
        path.remove(0, 2);
    return QDir::home().absoluteFilePath(path);
}

void ExportDialog::prepare()
{
    m_project.clear();
    m_difference->hide();
    try {
        m_project = exportProject(m_graph, m_assets, target());
        m_report->setPlainText(
            exportTarget(target()).isPage
                ? tr("Verify opens the page in Chromium, and compares it with the preview.")
                : tr("Verify builds the project, runs it, and compares it with the preview."));
    } catch (const Error& error) {
        m_report->setPlainText(tr("Can't export: %1").arg(error.message()));
    }
    setBusy(false);
}

void ExportDialog::setBusy(bool busy)
{
    m_targets->setEnabled(!busy);
    m_verify->setEnabled(!busy && !m_project.empty());
    m_export->setEnabled(!m_project.empty());
}

void ExportDialog::browse()
{
    const QString chosen = QFileDialog::getExistingDirectory(this, tr("Export into"), folder());
    if (!chosen.isEmpty())
        m_folder->setText(chosen);
}

void ExportDialog::write()
{
    attempt(this, tr("Can't export"), [&] {
        if (m_folder->text().trimmed().isEmpty())
            throw Error(tr("Name a folder first."));
        const QStringList edited = editedFiles(m_project, folder());
        if (!edited.empty() &&
            ask(this, QMessageBox::Warning, tr("Replace edited files?"),
                tr("These files hold other work. Replace them?\n\n%1").arg(edited.join('\n')),
                QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
            return;
        writeProject(m_project, folder());
        accept();
    });
}

void ExportDialog::startVerifying()
{
    setBusy(true);
    m_difference->hide();
    m_worker = std::jthread([this, chosen = exportTarget(target())](const std::stop_token& stop) {
        const auto report = [this](const QString& text) {
            QMetaObject::invokeMethod(this, [this, text] { m_report->setPlainText(text); });
        };
        try {
            const QTemporaryDir scratch;
            writeProject(m_project, scratch.path());
            const auto verdicts = verify(m_graph, m_assets, chosen, scratch.path(),
                                         {.progress = report, .stop = stop});
            QMetaObject::invokeMethod(this, [this, verdicts] { showVerdicts(verdicts); });
        } catch (const std::exception& error) {
            report(tr("Can't verify: %1").arg(QString::fromUtf8(error.what())));
        }
        QMetaObject::invokeMethod(this, [this] { setBusy(false); });
    });
}

void ExportDialog::showVerdicts(const std::vector<Verdict>& verdicts)
{
    m_report->clear();
    for (const Verdict& verdict : verdicts)
        m_report->appendPlainText(verdict.describe(exportTarget(target())));
    const auto failed = std::ranges::find(verdicts, false, &Verdict::matches);
    if (failed == verdicts.end())
        return;
    m_report->appendPlainText(
        tr("The picture is red where the colour differs, and blue where the stencil does."));
    m_difference->setPixmap(QPixmap::fromImage(
        failed->comparison.difference.scaledToWidth(600, Qt::SmoothTransformation)));
    m_difference->show();
}

} // namespace frisket
