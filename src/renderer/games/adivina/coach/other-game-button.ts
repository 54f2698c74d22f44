import type { TemplateResult } from 'lit';
import { ClipboardPen } from 'lucide';
import { goTo } from '../../../platform/navigation';
import { button } from '../../../components/buttons';
import { otherGameRoute } from '../routes';

export const otherGameButton = (open = () => goTo(otherGameRoute())): TemplateResult =>
  button('Analizar otra partida', () => open(), { shape: ClipboardPen });
