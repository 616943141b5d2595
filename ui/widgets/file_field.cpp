#include "ui/widgets/file_field.h"

#include "ui/widgets/dialogs.h"

#include <QDir>

namespace sk
{

FileField::FileField(const QString& name, QString filter, Purpose purpose)
    : m_filter(std::move(filter)), m_purpose(purpose), m_text(lineEdit(name))
{
    setLayout(row({Grow{m_text}, button(tr("&Browse…"), [this] { m_browsing = browse(); })}));
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textChanged, this, &FileField::changed);
}

QString FileField::path() const
{
    const QString typed = QDir::fromNativeSeparators(m_text->text());
    return typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
}

void FileField::setPath(const QString& path)
{
    m_text->setText(QDir::toNativeSeparators(path));
}

Task<> FileField::browse()
{
    Task<QString> asking = m_purpose == Purpose::Open
                               ? askFileToOpen(this, m_text->accessibleName(), m_filter)
                               : askFileToSave(this, m_text->accessibleName(), m_filter, path());
    if (const QString chosen = co_await asking; !chosen.isEmpty())
        setPath(m_browsed = chosen);
}

} // namespace sk
