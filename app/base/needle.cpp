#include "app/base/needle.h"

#include "app/base/text.h"

namespace sk
{

namespace
{

bool isAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return uchar(byte) < 0x80; });
}

char lowered(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? char(byte | ' ') : byte;
}

} // namespace

Needle::Needle(const QString& words) : m_words(words)
{
    if (const QByteArray folded = words.toCaseFolded().toUtf8(); isAscii(toView(folded)))
        m_lowerAscii = folded.toStdString();
}

bool Needle::isIn(std::string_view utf8) const
{
    if (m_lowerAscii.empty())
        return m_words.isEmpty() || (!isAscii(utf8) && toText(utf8).contains(m_words, Qt::CaseInsensitive));
    if (utf8.size() < m_lowerAscii.size())
        return false;
    thread_local std::string lower;
    lower.resize(utf8.size());
    std::ranges::transform(utf8, lower.begin(), lowered);
    return lower.find(m_lowerAscii) != std::string::npos;
}

} // namespace sk
