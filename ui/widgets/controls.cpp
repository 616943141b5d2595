#include "ui/widgets/controls.h"

#include "app/storage/settings.h"
#include "ui/theme/style.h"

#include <QAction>
#include <QPainter>
#include <QTimer>

namespace sk
{

namespace
{

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int margin,
                int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&item))
            layout->addLayout(*inner);
        else if (const auto* growing = std::get_if<Grow>(&item))
            layout->addWidget(growing->widget, 1);
        else
            layout->addStretch(1);
    }
    return layout;
}

class Strip : public QWidget
{
public:
    explicit Strip(Rule rule) : m_rule(rule) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_rule != Rule::None)
            QPainter(this).fillRect(0, m_rule == Rule::Above ? 0 : height() - 1, width(), 1,
                                    theme::colours().border);
    }

private:
    Rule m_rule;
};

} // namespace

QLabel* label(const QString& text, Tone tone)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setTone(made, tone);
    return made;
}

QLabel* paragraph(const QString& text, Tone tone)
{
    QLabel* made = label(text, tone);
    made->setWordWrap(true);
    makeSelectable(made);
    return made;
}

void makeSelectable(QLabel* text)
{
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text->setFocusPolicy(Qt::NoFocus);
}

QLabel* heading(const QString& text, qreal scale)
{
    QLabel* made = label(text);
    QFont font = made->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    made->setFont(font);
    return made;
}

QString plainTip(const QString& text)
{
    const QString wrapping = text.size() > 90 ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(const QString& text)
{
    return printable(text).replace('&', "&&");
}

QLineEdit* lineEdit(const QString& name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QLineEdit* searchField(const QString& placeholder)
{
    QLineEdit* field = lineEdit(placeholder, placeholder);
    field->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    QAction* clear = field->addAction(theme::icon("close"), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

QSpinBox* numberField(const QString& name, int min, int max, int value)
{
    auto* field = new QSpinBox;
    field->setAccessibleName(name);
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setRange(min, max);
    field->setValue(value);
    return field;
}

QPushButton* button(const QString& text, const std::function<void()>& clicked)
{
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    if (clicked)
        QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QPushButton* primaryButton(const QString& text, const std::function<void()>& clicked)
{
    QPushButton* made = button(text, clicked);
    theme::setLook(made, theme::Look::Primary);
    QFont font = made->font();
    font.setWeight(QFont::DemiBold);
    made->setFont(font);
    return made;
}

QPushButton* textButton(QAction* action)
{
    QPushButton* made = button(plainCaption(action->iconText()), [action] { action->trigger(); });
    made->setToolTip(action->toolTip());
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QToolButton* toolButton(QAction* action)
{
    auto* made = new QToolButton;
    made->setDefaultAction(action);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QToolButton* toolButton(const char* icon, const QString& name, const std::function<void()>& clicked)
{
    auto* action = new QAction(theme::icon(icon), name);
    QToolButton* made = toolButton(action);
    action->setParent(made);
    QObject::connect(action, &QAction::triggered, made, clicked);
    return made;
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int margin, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, margin, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int margin, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, margin, spacing);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be the button that was just clicked
    }
}

QWidget* strip(std::initializer_list<LayoutItem> items, Rule rule)
{
    auto* made = new Strip(rule);
    made->setLayout(row(items, 0, theme::halfGap));
    made->layout()->setContentsMargins(theme::gap, theme::halfGap, theme::gap, theme::halfGap);
    made->setMinimumHeight(4 * theme::gap);
    return made;
}

QWidget* wrap(QLayout* layout)
{
    auto* made = new QWidget;
    made->setLayout(layout);
    return made;
}

void fillWithSurface(QWidget* pane)
{
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
}

QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& panes, const QList<int>& sizes,
                    int growing)
{
    auto* made = new QSplitter(orientation);
    made->setHandleWidth(1);
    made->setChildrenCollapsible(false);
    for (QWidget* pane : panes)
        made->addWidget(pane);
    made->setStretchFactor(growing, 1);
    made->setSizes(sizes);
    return made;
}

void rememberSizes(QSplitter* splitter, Settings& settings, const QString& name)
{
    splitter->restoreState(QByteArray::fromBase64(settings.preference(name)));
    auto* dragEnded = new QTimer(splitter);
    dragEnded->setSingleShot(true);
    dragEnded->callOnTimeout(
        splitter, [=, &settings] { settings.setPreference(name, splitter->saveState().toBase64()); });
    QObject::connect(splitter, &QSplitter::splitterMoved, dragEnded, [dragEnded] { dragEnded->start(300ms); });
}

} // namespace sk
