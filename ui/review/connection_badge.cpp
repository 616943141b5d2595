#include "ui/review/connection_badge.h"

#include "app/base/tr.h"
#include "ui/widgets/controls.h"

namespace sk
{

QWidget* connectionMarks(const Connection& connection)
{
    QBoxLayout* marks = row({});
    const auto add = [marks](bool applies, const QString& text, Tone tone) {
        if (!applies)
            return;
        QLabel* mark = heading(text, 0.85);
        setTone(mark, tone);
        marks->addWidget(mark);
    };
    add(connection.production, Tr::tr("PRODUCTION"), Tone::Bad);
    add(connection.readOnly, Tr::tr("READ-ONLY"), Tone::Warning);
    add(connection.isSandbox, Tr::tr("SANDBOX"), Tone::Muted);
    return wrap(marks);
}

QWidget* connectionBadge(const Connection& connection)
{
    QLabel* swatch = label();
    swatch->setPixmap(theme::swatch(QColor(connection.colour)).pixmap(16));
    QWidget* badge = wrap(row({swatch, label(printable(connection.name)), connectionMarks(connection)}));
    badge->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return badge;
}

} // namespace sk
