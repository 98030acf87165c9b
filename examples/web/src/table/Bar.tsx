import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../controls/Icon';
import logo from '../icon.svg';
import { useLanguage } from '../preferences';

export function Bar({ subtitle, children }: { subtitle: string; children?: ReactNode }) {
  const { text } = useLanguage();
  return (
    <header className="bar">
      <img src={logo} alt="" />
      <div>
        <h1>Chicken Foot</h1>
        <p className="subtitle">{subtitle}</p>
      </div>
      <nav aria-label={text.menu}>{children}</nav>
    </header>
  );
}

type ButtonProps = ComponentProps<'button'> & { readonly icon: IconName; readonly label: string };

export function BarButton({ icon, label, ...attributes }: ButtonProps) {
  return (
    <button {...attributes}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
