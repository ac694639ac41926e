#include "panels/lesson_recorder.h"

#include "assets/images.h"
#include "gl/context.h"
#include "gl/picture.h"
#include "panels/lesson_text.h"
#include "teaching/tutor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace frisket {
namespace {

QPlainTextEdit* makeLines(const char* name, const QString& placeholder, int lines)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(lines * edit->fontMetrics().lineSpacing() + 12);
    return edit;
}

QImage pictureOf(Debugger& debugger)
{
    Document& document = debugger.document();
    QImage image;
    inOwnContext([&] {
        Assets assets = document.assets();
        Executor executor;
        image = render(executor, {*document.compiled(), assets, debugger.view({512, 384})})
                    .colorImage();
    });
    return image;
}

LessonRecorder::Words wordsOf(const LessonStep& step)
{
    using enum LessonRecorder::Kind;
    QStringList choices = step.choice ? step.choice->choices : QStringList();
    if (step.choice)
        choices[step.choice->answer].prepend("* ");
    return {.kind = step.isReading ? Reading
                    : step.choice  ? Question
                                   : Edit,
            .text = step.text,
            .choices = choices.join('\n'),
            .hints = step.hints.join('\n'),
            .checksStencil = step.checksStencil};
}

} // namespace

LessonRecorder::LessonRecorder(Debugger& debugger, Draft draft)
    : m_debugger(debugger), m_lesson(std::move(draft.lesson)), m_start(std::move(draft.start)),
      m_form(new QFormLayout(this)), m_title(new QLineEdit(m_lesson.title)),
      m_steps(new QListWidget), m_kind(new QComboBox),
      m_text(makeLines("stepText", tr("The step's text, in Markdown"), 5)),
      m_preview(new LessonText),
      m_choices(makeLines("choices", tr("A choice on each line, with * before the right one"), 4)),
      m_hints(makeLines("stepHints", tr("Hints, one on each line."), 2)),
      m_stencil(new QCheckBox(tr("The stencil must match too"))), m_status(new QLabel)
{
    m_title->setObjectName("lessonTitle");
    m_kind->setObjectName("stepKind");
    m_kind->addItems({tr("An edit"), tr("Reading"), tr("A question")});
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setText(tr("Make the edits that answer the step, write its text, and record it."));
    m_form->addRow(tr("Title"), m_title);
    m_form->addRow(m_steps);
    m_form->addRow(tr("Kind"), m_kind);
    for (QWidget* row : QWidgetList{m_text, m_choices, m_hints, m_stencil})
        m_form->addRow(row);
    addButtons();
    m_form->addRow(m_status);
    m_form->addRow(m_preview);
    connect(m_title, &QLineEdit::editingFinished, this, [this] { change([] {}); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LessonRecorder::followKind);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            showWords(wordsOf(m_lesson.steps[row]));
    });
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_preview->showMarkdown(m_text->toPlainText(), m_lesson.pictures); });
    followKind();
    showSteps();
    m_steps->setCurrentRow(draft.row);
    showWords(draft.words);
}

LessonRecorder::Draft LessonRecorder::draft() const
{
    Draft draft{m_lesson, m_start, m_steps->currentRow(), words()};
    draft.lesson.title = m_title->text();
    return draft;
}

bool LessonRecorder::mayLeave()
{
    const Words typed = words();
    const int row = m_steps->currentRow();
    return (typed.text + typed.choices + typed.hints).trimmed().isEmpty() ||
           (row >= 0 && typed == wordsOf(m_lesson.steps[row])) ||
           QMessageBox::warning(this, tr("Unsaved changes"),
                                tr("The text that you typed is in no step of the lesson yet."),
                                QMessageBox::Discard | QMessageBox::Cancel,
                                QMessageBox::Cancel) == QMessageBox::Discard;
}

void LessonRecorder::addButtons()
{
    auto* grid = new QGridLayout;
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<void()>& work) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(button, &QPushButton::clicked, this, [this, work] { change(work); });
    };
    const auto chosen = [this] {
        if (m_steps->currentRow() < 0)
            throw Error(tr("Choose a step in the list first."));
        return m_lesson.steps.begin() + m_steps->currentRow();
    };
    add("snapshot", tr("Add the Picture"), tr("Puts what the graph now draws into the text."),
        [this] { addPicture(pictureOf(m_debugger)); });
    add("image", tr("Add an Image…"), tr("Puts an image file into the text."), [this] {
        const QString path = QFileDialog::getOpenFileName(this, {}, {}, "*.png *.jpg *.jpeg");
        if (path.isEmpty())
            return;
        const fx::ImageData data = readImage(path);
        addPicture(QImage(data.pixels.data(), data.width, data.height, QImage::Format_RGBA8888)
                       .transformed(QTransform::fromScale(1, -1)));
    });
    add("startHere", tr("Start Here"), tr("The next step starts from the graph as it is now."),
        [this] {
            m_start = m_debugger.document().graph();
            m_status->setText(tr("The next step starts from the graph as it is now."));
        });
    add("record", tr("Record the Step"),
        tr("Adds a step, whose answer is the edits since the last."), [this] { record(); });
    add("reword", tr("Replace the Text"), tr("Gives the chosen step this text and these hints."),
        [this, chosen] {
            takeWords(*chosen());
            showWords(wordsOf(*chosen()));
        });
    add("remove", tr("Remove the Step"), tr("Removes the chosen step."), [this, chosen] {
        if (const auto step = chosen(); m_lesson.steps.size() > 1)
            m_lesson.steps.erase(step);
        else
            throw Error(tr("A lesson has at least one step. Record another first."));
    });
    m_form->addRow(grid);
}

LessonRecorder::Kind LessonRecorder::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void LessonRecorder::followKind()
{
    m_form->setRowVisible(m_choices, kind() == Kind::Question);
    m_form->setRowVisible(m_hints, kind() != Kind::Reading);
    m_form->setRowVisible(m_stencil, kind() == Kind::Edit);
}

void LessonRecorder::showSteps()
{
    const QSignalBlocker quiet(m_steps);
    const int row = m_steps->currentRow();
    const bool keepsItsRow = m_steps->count() == std::ssize(m_lesson.steps);
    m_steps->clear();
    for (const LessonStep& step : m_lesson.steps)
        m_steps->addItem(QString::number(m_steps->count() + 1) + ". " +
                         step.text.simplified().left(60));
    m_steps->setCurrentRow(keepsItsRow ? row : -1);
    m_steps->scrollToBottom();
}

void LessonRecorder::showWords(const Words& words)
{
    m_kind->setCurrentIndex(static_cast<int>(words.kind));
    m_text->setPlainText(words.text);
    m_choices->setPlainText(words.choices);
    m_hints->setPlainText(words.hints);
    m_stencil->setChecked(words.checksStencil);
}

LessonRecorder::Words LessonRecorder::words() const
{
    return {kind(), m_text->toPlainText(), m_choices->toPlainText(), m_hints->toPlainText(),
            m_stencil->isChecked()};
}

void LessonRecorder::takeWords(LessonStep& step) const
{
    step.text = m_text->toPlainText().trimmed();
    step.hints =
        step.isReading ? QStringList() : m_hints->toPlainText().split('\n', Qt::SkipEmptyParts);
    step.checksStencil = step.isEdit() && m_stencil->isChecked();
    if (step.text.isEmpty())
        throw Error(tr("Write the step's text first."));
    if (!step.choice)
        return;
    QStringList& choices = step.choice->choices = {};
    int marked = 0;
    for (const QString& line : m_choices->toPlainText().split('\n')) {
        const bool isRight = line.trimmed().startsWith('*');
        marked += isRight ? 1 : 0;
        step.choice->answer = isRight ? static_cast<int>(choices.size()) : step.choice->answer;
        if (const QString text = line.trimmed().mid(isRight ? 1 : 0).trimmed(); !text.isEmpty())
            choices << text;
    }
    if (choices.size() < 2 || marked != 1 || step.choice->answer >= choices.size())
        throw Error(tr("A question needs two choices or more, with * before one of them."));
}

void LessonRecorder::record()
{
    const Graph& now = m_debugger.document().graph();
    LessonStep step{.text = {},
                    .start = kind() == Kind::Edit ? m_start : now,
                    .solution = now,
                    .isReading = kind() == Kind::Reading};
    if (kind() == Kind::Question)
        step.choice.emplace();
    takeWords(step);
    if (step.isEdit()) {
        inOwnContext(
            [&] {
                Tutor tutor;
                if (tutor.check(step, step.start).passed)
                    throw Error(tr("These edits change nothing that Check looks at, so the step "
                                   "would pass as it starts."));
            },
            Gpu::Software);
    }
    m_lesson.steps.push_back(step);
    m_start = now;
    for (QPlainTextEdit* edit : {m_text, m_choices, m_hints})
        edit->clear();
}

void LessonRecorder::addPicture(const QImage& image)
{
    constexpr int widest = 1024;
    QString name;
    for (int number = 1; name.isEmpty() || m_lesson.pictures.contains(name); ++number)
        name = QString("picture%1.png").arg(number);
    m_lesson.pictures[name] = encodeImage(
        image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image,
        name);
    m_text->insertPlainText(QString("\n\n![%1](%1)\n\n").arg(name));
}

void LessonRecorder::change(const std::function<void()>& work)
{
    const std::tuple before(m_lesson, m_start, words());
    try {
        m_status->clear();
        m_lesson.title = m_title->text();
        work();
        if (!m_lesson.steps.empty())
            saveLesson(m_lesson);
        if (!m_lesson.steps.empty() && m_status->text().isEmpty())
            m_status->setText(tr("Saved in %1.").arg(QDir::toNativeSeparators(m_lesson.path)));
    } catch (const Error& error) {
        m_lesson = std::get<0>(before);
        m_start = std::get<1>(before);
        showWords(std::get<2>(before));
        m_status->setText("✕ " + error.message());
    }
    showSteps();
}

} // namespace frisket
